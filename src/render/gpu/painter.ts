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
import { channels, mix, type Rgb } from '../geometry/colour';
import { createPasses, FIXED_PASSES, MOVING_PASSES, type Passes } from '../geometry/layers';
import { Patch } from '../geometry/patch';
import { Quads } from '../geometry/quads';
import type { View } from '../geometry/view';
import type { Look } from '../looks';
import { QuadBuffer } from './quad-buffer';
import { BLUR, LIGHT, LIGHT_RANGE, TERRAIN, WORLD } from './shaders';
import { UNIFORM_ROWS, uniformsIn } from './uniforms';

type Pass = keyof Passes;
type Depth = 'under' | 'write' | 'test' | 'over';

/** The picture from the bottom up, after the terrain. Only solids write depth; the rest is blended. */
const ORDER: readonly { pass: Pass; depth: Depth; onDeck?: true }[] = [
  { pass: 'ground', depth: 'under' },
  { pass: 'cars', depth: 'under' },
  { pass: 'solid', depth: 'write' },
  { pass: 'deck', depth: 'test', onDeck: true },
  { pass: 'deckCars', depth: 'test', onDeck: true },
  { pass: 'deckSolid', depth: 'write', onDeck: true },
  { pass: 'foliage', depth: 'test' },
  { pass: 'sky', depth: 'over' },
];

/** Above any barrier. */
const DECK_LIFT_METRES = 2.5;
/** The lens's height over the radius of the view, and the least that clears the tallest roof well. */
const LENS_HEIGHT = 1.25;
const MIN_LENS_METRES = 62;
/** The height up to which lamps light things, and up to which shadows fall on them. */
const LAMP_REACH_METRES = 13;
const SHADOW_REACH_METRES = 0.9;

/** The last of the eight that WebGL promises. The HUD takes the first, so neither displaces the other. */
const TEXTURE_UNITS = { uSharp: 5, uLight: 6, uAtlas: 7 };

function stateFor(depth: Depth): State {
  const state = State.for2d();
  state.depthTest = depth === 'write' || depth === 'test';
  // Without the test the mask has no effect. To save calls, it stays on from the clearing until the
  // solids are drawn, and off from then until the HUD is.
  state.depthMask = depth === 'under' || depth === 'write';
  return state;
}

function aim(view: Float32Array, zoom: Float32Array, at: View | Patch): void {
  view[0] = at.x;
  view[1] = at.y;
  view[2] = at.upX;
  view[3] = at.upY;
  zoom[0] = 1 / at.halfWidth;
  zoom[1] = 1 / at.halfHeight;
}

/** Turns lists of quads into draw calls: first a small map of light and shadow, then the world. */
export class Painter {
  readonly passes = createPasses();
  /** Draws the world when its turn comes in the display list. */
  readonly view = new RenderContainer({ render: () => this.paintWorld() });
  /** In the last frame. */
  drawCalls = 0;
  /** The part of the screen to draw in, in CSS pixels. Null for all of it. */
  area: Rect | null = null;

  /** The moving passes in a row, so that a frame sends one buffer. */
  private readonly moving = new QuadBuffer(new Quads(1024));
  /** Where each pass's quads lie on the GPU. */
  private readonly places = Object.fromEntries(
    Object.entries(this.passes).map(([pass, quads]) => [
      pass,
      { buffer: pass in FIXED_PASSES ? new QuadBuffer(quads) : this.moving, first: 0 },
    ]),
  ) as Record<Pass, { buffer: QuadBuffer; first: number }>;
  private readonly screen = new Geometry({ attributes: { aCorner: [-1, -1, 3, -1, -1, 3] } });
  private readonly states = {
    under: stateFor('under'),
    write: stateFor('write'),
    test: stateFor('test'),
    over: stateFor('over'),
  };
  private readonly sharpLight = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly softLight = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly patch = new Patch();
  /** The daylight in which the light map was drawn. Null when it must be drawn again. */
  private lit: Rgb | null = null;
  private readonly floats = new Float32Array(4 * UNIFORM_ROWS);
  private readonly uniforms = uniformsIn(this.floats);
  private readonly group = new UniformGroup({
    uFrame: { type: 'vec4<f32>', size: UNIFORM_ROWS, value: this.floats },
    uSharp: { type: 'i32', value: TEXTURE_UNITS.uSharp },
    uLight: { type: 'i32', value: TEXTURE_UNITS.uLight },
    uAtlas: { type: 'i32', value: TEXTURE_UNITS.uAtlas },
  });
  private readonly shaders: Record<'light' | 'blur' | 'terrain' | 'world', Shader>;
  /** The shader that is in use, while the GPU has its uniforms. */
  private synced: Shader | null = null;
  private deckOpacity = 1;
  private sky: Pick<Look, 'daylight' | 'overcast'> = { daylight: 0, overcast: 0 };

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly atlas: TextureSource,
  ) {
    // A restored context has blank targets.
    renderer.runners.contextChange.add({ contextChange: () => this.relight() });
    const shader = (source: { vertex: string; fragment: string }): Shader =>
      new Shader({ glProgram: GlProgram.from(source), resources: { frame: this.group } });
    this.shaders = {
      light: shader(LIGHT),
      blur: shader(BLUR),
      terrain: shader(TERRAIN),
      world: shader(WORLD),
    };
  }

  setLook({ daylight, overcast, sheen, ground, ripples, paving, night }: Look): void {
    const { uniforms } = this;
    uniforms.uSheen.set(channels(sheen));
    uniforms.uLow.set(channels(ground[0]));
    uniforms.uMiddle.set(channels(ground[1]));
    uniforms.uHigh.set(channels(ground[2]));
    uniforms.uPattern.set([ripples, paving]);
    uniforms.uLightReach[0] = night ? LAMP_REACH_METRES : SHADOW_REACH_METRES;
    this.sky = { daylight, overcast };
  }

  resizeLight(width: number, height: number): void {
    this.sharpLight.resize(width, height);
    this.softLight.resize(width, height);
    this.uniforms.uBlur.set([0.7 / width, 0.7 / height]);
    this.relight();
  }

  /** The next frame draws the light map afresh. */
  relight(): void {
    this.lit = null;
  }

  /** Call when the fixed passes have been refilled. */
  uploadFixed(): void {
    for (const pass of Object.keys(FIXED_PASSES)) this.places[pass as Pass].buffer.upload();
    this.relight();
  }

  /** Takes this frame's moving quads, and draws the light map unless the last one will do. */
  prepare(view: View, seconds: number): void {
    this.uploadMoving();
    const { uView, uZoom, uEye, uSeconds, uWetness } = this.uniforms;
    aim(uView, uZoom, view);
    uEye[0] = view.eye.x;
    uEye[1] = view.eye.y;
    uEye[2] = 1 / Math.max(MIN_LENS_METRES, view.radius * LENS_HEIGHT);
    uSeconds[0] = seconds;
    uWetness[0] = view.wetness;
    this.deckOpacity = view.deckOpacity;
    this.drawCalls = 0;
    const daylight = mix(this.sky.daylight, this.sky.overcast, view.overcast);
    const still = this.passes.beams.length === 0;
    if (still && daylight === this.lit && this.patch.serves(view)) return;
    this.lit = still ? daylight : null;
    this.patch.layOver(view, still);
    this.paintLight(channels(daylight));
  }

  private uploadMoving(): void {
    const { quads } = this.moving;
    quads.clear();
    for (const pass of MOVING_PASSES) {
      this.places[pass].first = quads.count;
      quads.append(this.passes[pass]);
    }
    this.moving.upload();
  }

  /** Straight onto its target: a whole `render` would cost as much again, for no display list. */
  private paintLight(daylight: readonly number[]): void {
    const { uDaylight, uLightView, uLightZoom } = this.uniforms;
    uDaylight.set(daylight);
    aim(uLightView, uLightZoom, this.patch);
    const [red, green, blue] = daylight.map((level) => level / LIGHT_RANGE);
    const { renderTarget, texture } = this.renderer;
    renderTarget.bind({ target: this.sharpLight, clear: true, clearColor: [red, green, blue, 1] });
    texture.bind(this.atlas, TEXTURE_UNITS.uAtlas);
    this.synced = null;
    this.paintQuads('light', this.shaders.light, 'under');
    this.paintQuads('beams', this.shaders.light, 'under');
    renderTarget.bind({ target: this.softLight, clear: false });
    texture.bind(this.sharpLight, TEXTURE_UNITS.uSharp);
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
    this.renderer.texture.bind(this.softLight, TEXTURE_UNITS.uLight);
    this.renderer.texture.bind(this.atlas, TEXTURE_UNITS.uAtlas);
    this.synced = null;
    this.paintScreen(this.shaders.terrain);
    const { uLift, uOpacity } = this.uniforms;
    for (const { pass, depth, onDeck } of ORDER) {
      if (this.passes[pass].length === 0) continue;
      const lift = onDeck ? DECK_LIFT_METRES : 0;
      const opacity = pass === 'deck' ? this.deckOpacity : 1;
      if (lift !== uLift[0] || opacity !== uOpacity[0]) this.synced = null;
      uLift[0] = lift;
      uOpacity[0] = opacity;
      this.paintQuads(pass, this.shaders.world, depth);
    }
  }

  /** The shader must be opaque, since blending is never turned off. */
  private paintScreen(shader: Shader): void {
    this.paint(shader, this.screen, this.states.under, 0, 3);
  }

  private paintQuads(pass: Pass, shader: Shader, depth: Depth): void {
    const { buffer, first } = this.places[pass];
    const { count } = this.passes[pass];
    if (count > 0) this.paint(shader, buffer.geometry, this.states[depth], 6 * first, 6 * count);
  }

  private paint(
    shader: Shader,
    geometry: Geometry,
    state: State,
    start: number,
    size: number,
  ): void {
    const { renderer } = this;
    if (shader !== this.synced) {
      // Left to itself, it would search all of a shader's resources for this one group.
      renderer.shader.bind(shader, true);
      renderer.shader.updateUniformGroup(this.group);
      this.synced = shader;
    }
    renderer.geometry.bind(geometry, shader.glProgram);
    renderer.state.set(state);
    renderer.geometry.draw('triangle-list', size, start, 1);
    this.drawCalls++;
  }
}
