import { CanvasSource, Ticker, WebGLRenderer } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import type { Rect, Viewport } from '../layout/viewport';
import type { Viewpoint } from '../race/view/viewpoint';
import type { Survey } from './chunks';
import { Display } from './gpu/display';
import { createHud } from './hud';
import { Fonts } from './hud/fonts';
import { Pane, type Frame } from './pane';
import { renderScale, type Quality } from './quality';
import type { CompiledCircuit } from '../circuit/compile';

export type { Quality };

/** The picture. It reads views of a race and never writes to it, and draws only when asked. */
export interface Stage {
  show(viewpoints: readonly Viewpoint[], circuit: CompiledCircuit): void;
  resize(viewport: Viewport): void;
  /** Gives each view its part of the screen. A view that is alone needs none. */
  divide(areas: readonly Rect[]): void;
  setQuality(quality: Quality): void;
  /** A frame for each view. */
  draw(frames: readonly Frame[]): void;
  /** Shadows are kept from frame to frame. The next one draws them afresh. */
  relight(): void;
  /** How the last view from overhead came out. Nothing is shown until it is `drawn`. */
  readonly surveyed: Survey;
  /** For each view. */
  hudText(): string[][];
  /** What the last frame's world took, and the textures on the GPU. */
  counts(): { drawCalls: number; quads: number; chunks: number; textures: number };
}

async function createRenderer(antialias: boolean): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  await renderer.init({
    antialias,
    autoDensity: true,
    depth: true,
    background: 0x12151c,
    // Input and accessibility are the page's own, and no filter is used.
    skipExtensionImports: true,
  });
  // Its only work is collecting unused textures, and it would wake an idle page 60 times a second.
  Ticker.system.stop();
  return renderer;
}

/** Rejects where there is no WebGL. A `resolution` pins the render scale whatever the quality. */
export async function createStage(
  host: HTMLElement,
  atlas: HTMLCanvasElement,
  options: { resolution?: number } = {},
): Promise<Stage> {
  // Dense pixels hide their own steps, and whoever asks for few of them wants speed.
  const density = options.resolution ?? Math.max(1, devicePixelRatio);
  const renderer = await createRenderer(density >= 1 && density < 2);
  const uAtlas = new CanvasSource({ resource: atlas, autoGenerateMipmaps: true });
  // Painting the atlas has loaded the typeface.
  const fonts = new Fonts();
  const createPane = (first?: Pane): Pane => new Pane(renderer, uAtlas, createHud(fonts), first);
  const first = createPane();
  /** Every pane that was ever wanted, and those that are now. */
  const made = [first];
  let panes = [first];
  const display = new Display(renderer);
  display.root.addChild(first.view);
  host.append(renderer.canvas);

  let viewport: Viewport = {
    width: 1,
    height: 1,
    insets: { top: 0, right: 0, bottom: 0, left: 0 },
  };
  let areas: readonly Rect[] = [];
  let quality: Quality = 'high';

  function placePanes(): void {
    panes.forEach((pane, i) => pane.place(viewport, areas[i] ?? null, quality));
  }

  function fit(): void {
    const { width, height } = viewport;
    const scale = options.resolution ?? renderScale(quality, width * height, devicePixelRatio);
    renderer.resize(width, height, scale);
    // Blending between mipmaps hides their changing as the view zooms, and doubles the texels read.
    uAtlas.style.mipmapFilter = scale >= 1 ? 'linear' : 'nearest';
    uAtlas.style.update();
    placePanes();
  }

  return {
    show(viewpoints, circuit) {
      panes = viewpoints.map((viewpoint, i) => {
        const pane = (made[i] ??= createPane(first));
        pane.painter.setLook(pane.scene.show(viewpoint, circuit));
        pane.hud.show(viewpoint);
        return pane;
      });
      display.root.removeChildren();
      display.root.addChild(...panes.map(({ view }) => view));
    },
    resize(next) {
      viewport = { ...next, width: Math.max(1, next.width), height: Math.max(1, next.height) };
      fit();
    },
    divide(next) {
      areas = next;
      placePanes();
    },
    setQuality(next) {
      if (next === quality) return;
      quality = next;
      fit();
    },
    draw(frames) {
      let ready = true;
      for (let i = 0; i < panes.length; i++) ready = panes[i].prepare(frames[i], quality) && ready;
      if (ready) display.draw();
    },
    relight: () => panes.forEach(({ painter }) => painter.relight()),
    get surveyed() {
      return first.scene.surveyed;
    },
    hudText: () => panes.map(({ hud }) => hud.text()),
    counts: () => ({
      drawCalls: panes.reduce((sum, { painter }) => sum + painter.drawCalls, 0),
      quads: panes
        .flatMap(({ painter }) => Object.values(painter.passes))
        .reduce((sum, quads) => sum + quads.count, 0),
      chunks: first.scene.chunks,
      textures: renderer.texture.managedTextures.filter(Boolean).length,
    }),
  };
}
