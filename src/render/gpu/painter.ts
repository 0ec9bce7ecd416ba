import {
  Geometry,
  GlProgram,
  RenderContainer,
  RenderTexture,
  Shader,
  State,
  UniformGroup,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';
import type { Rect } from '../../layout/viewport';
import { channels, mix } from '../geometry/colour';
import { createPasses, FIXED_PASSES, MOVING_PASSES, type Passes } from '../geometry/layers';
import type { View } from '../geometry/view';
import type { Look } from '../looks';
import { QuadBuffer } from './quad-buffer';
import { BLUR, LIGHT, LIGHT_RANGE, TERRAIN, WORLD } from './shaders';

type Pass = keyof Passes;
type Depth = 'ignore' | 'test' | 'write';

/** The picture from the bottom up, after the terrain. Only solids write depth; the rest is blended. */
const ORDER: readonly { pass: Pass; depth: Depth; onDeck?: true }[] = [
  { pass: 'ground', depth: 'ignore' },
  { pass: 'cars', depth: 'ignore' },
  { pass: 'solid', depth: 'write' },
  { pass: 'deck', depth: 'test', onDeck: true },
  { pass: 'deckCars', depth: 'test', onDeck: true },
  { pass: 'deckSolid', depth: 'write', onDeck: true },
  { pass: 'foliage', depth: 'test' },
  { pass: 'sky', depth: 'ignore' },
];

/** Above any barrier. */
const DECK_LIFT_METRES = 2.5;
/** The lens's height over the radius of the view, and the least that clears the tallest roof well. */
const LENS_HEIGHT = 1.25;
const MIN_LENS_METRES = 62;
/** The height up to which lamps light things, and up to which shadows fall on them. */
const LAMP_REACH_METRES = 13;
const SHADOW_REACH_METRES = 0.9;

function stateFor(depth: Depth, blend = true): State {
  const state = State.for2d();
  state.blend = blend;
  state.depthTest = depth !== 'ignore';
  // The mask stays on wherever it can, because clearing the depth buffer obeys it.
  state.depthMask = depth !== 'test';
  return state;
}

const vector = <Size extends 2 | 3 | 4>(
  size: Size,
): { type: `vec${Size}<f32>`; value: Float32Array } => ({
  type: `vec${size}<f32>`,
  value: new Float32Array(size),
});

/** Turns lists of quads into draw calls: first a small map of light and shadow, then the world. */
export class Painter {
  readonly passes = createPasses();
  /** Draws the world when its turn comes in the display list. */
  readonly view = new RenderContainer({ render: () => this.paintWorld() });
  /** In the last frame. */
  drawCalls = 0;
  /** The part of the screen to draw in, in CSS pixels. Null for all of it. */
  area: Rect | null = null;

  private readonly buffers = Object.fromEntries(
    Object.entries(this.passes).map(([pass, quads]) => [pass, new QuadBuffer(quads)]),
  ) as Record<Pass, QuadBuffer>;
  private readonly screen = new Geometry({ attributes: { aCorner: [-1, -1, 3, -1, -1, 3] } });
  private readonly states = {
    ignore: stateFor('ignore'),
    test: stateFor('test'),
    write: stateFor('write'),
    replace: stateFor('ignore', false),
  };
  /** Both are redrawn in every frame, so a lost context costs them nothing. */
  private readonly sharpLight = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly softLight = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly group = new UniformGroup({
    uView: vector(4),
    uZoom: vector(2),
    uEye: vector(3),
    uBlur: vector(2),
    uDaylight: vector(3),
    uLow: vector(3),
    uMiddle: vector(3),
    uHigh: vector(3),
    uPattern: vector(2),
    uSheen: vector(3),
    uWetness: { type: 'f32', value: 0 },
    uSeconds: { type: 'f32', value: 0 },
    uLift: { type: 'f32', value: 0 },
    uOpacity: { type: 'f32', value: 1 },
    uLightReach: { type: 'f32', value: 1 },
  });
  private readonly shaders: Record<'light' | 'blur' | 'terrain' | 'world', Shader>;
  /** The shader whose uniforms and textures the GPU has now, which need not be sent again. */
  private synced: Shader | null = null;
  private deckOpacity = 1;
  private sky: Pick<Look, 'daylight' | 'overcast'> = { daylight: 0, overcast: 0 };

  constructor(
    private readonly renderer: WebGLRenderer,
    uAtlas: TextureSource,
  ) {
    const uLight = this.softLight.source;
    const shader = (
      source: { vertex: string; fragment: string },
      textures: Record<string, TextureSource>,
    ): Shader =>
      new Shader({
        glProgram: GlProgram.from(source),
        resources: { frame: this.group, ...textures },
      });
    this.shaders = {
      light: shader(LIGHT, { uAtlas }),
      blur: shader(BLUR, { uSharp: this.sharpLight.source }),
      terrain: shader(TERRAIN, { uLight }),
      world: shader(WORLD, { uAtlas, uLight }),
    };
  }

  setLook({ daylight, overcast, sheen, ground, ripples, paving, night }: Look): void {
    const { uniforms } = this.group;
    uniforms.uSheen.set(channels(sheen));
    uniforms.uLow.set(channels(ground[0]));
    uniforms.uMiddle.set(channels(ground[1]));
    uniforms.uHigh.set(channels(ground[2]));
    uniforms.uPattern.set([ripples, paving]);
    uniforms.uLightReach = night ? LAMP_REACH_METRES : SHADOW_REACH_METRES;
    this.sky = { daylight, overcast };
  }

  resizeLight(width: number, height: number): void {
    this.sharpLight.resize(width, height);
    this.softLight.resize(width, height);
    this.group.uniforms.uBlur.set([0.7 / width, 0.7 / height]);
  }

  /** Call when the fixed passes have been refilled. */
  uploadFixed(): void {
    for (const pass of Object.keys(FIXED_PASSES)) this.buffers[pass as Pass].upload();
  }

  /** Takes this frame's moving quads and draws its light map. */
  prepare(view: View, seconds: number): void {
    for (const pass of MOVING_PASSES) this.buffers[pass].upload();
    const { uniforms } = this.group;
    uniforms.uView.set([view.x, view.y, view.upX, view.upY]);
    uniforms.uZoom.set([1 / view.halfWidth, 1 / view.halfHeight]);
    const lensMetres = Math.max(MIN_LENS_METRES, view.radius * LENS_HEIGHT);
    uniforms.uEye.set([view.eye.x, view.eye.y, 1 / lensMetres]);
    uniforms.uSeconds = seconds;
    uniforms.uWetness = view.wetness;
    const light = channels(mix(this.sky.daylight, this.sky.overcast, view.overcast));
    uniforms.uDaylight.set(light);
    this.deckOpacity = view.deckOpacity;
    this.drawCalls = 0;
    const [red, green, blue] = light.map((level) => level / LIGHT_RANGE);
    this.paintLight([red, green, blue, 1]);
  }

  /** Straight onto its target: a whole `render` would cost as much again, for no display list. */
  private paintLight(clearColor: [number, number, number, number]): void {
    this.renderer.renderTarget.bind({ target: this.sharpLight, clear: true, clearColor });
    this.synced = null;
    this.paintQuads('light', this.shaders.light, 'ignore');
    this.paintQuads('beams', this.shaders.light, 'ignore');
    this.renderer.renderTarget.bind({ target: this.softLight, clear: false });
    this.paintScreen(this.shaders.blur);
  }

  private paintWorld(): void {
    const { area, renderer } = this;
    if (!area) return this.paintPasses();
    const { gl, resolution, canvas } = renderer;
    const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((it) =>
      Math.round(it * resolution),
    );
    gl.viewport(x, canvas.height - y - height, width, height);
    this.paintPasses();
    // As PixiJS remembers it.
    gl.viewport(0, 0, canvas.width, canvas.height);
  }

  private paintPasses(): void {
    this.paintScreen(this.shaders.terrain);
    const { uniforms } = this.group;
    for (const { pass, depth, onDeck } of ORDER) {
      if (this.passes[pass].length === 0) continue;
      const lift = onDeck ? DECK_LIFT_METRES : 0;
      const opacity = pass === 'deck' ? this.deckOpacity : 1;
      if (lift !== uniforms.uLift || opacity !== uniforms.uOpacity) this.synced = null;
      uniforms.uLift = lift;
      uniforms.uOpacity = opacity;
      this.paintQuads(pass, this.shaders.world, depth);
    }
    this.renderer.state.set(this.states.ignore);
  }

  private paintScreen(shader: Shader): void {
    this.renderer.encoder.draw({
      geometry: this.screen,
      shader,
      state: this.states.replace,
      size: 3,
    });
    this.synced = shader;
    this.drawCalls++;
  }

  private paintQuads(pass: Pass, shader: Shader, depth: Depth): void {
    const { geometry, quads } = this.buffers[pass];
    if (quads.length === 0) return;
    this.renderer.encoder.draw({
      geometry,
      shader,
      state: this.states[depth],
      size: 6 * quads.count,
      skipSync: shader === this.synced,
    });
    this.synced = shader;
    this.drawCalls++;
  }
}
