import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import type { Viewport } from '../layout/viewport';
import type { Viewpoint } from '../race/view/viewpoint';
import type { Survey } from './chunks';
import { Painter } from './gpu/painter';
import { createHud, type HudFrame } from './hud';
import { QUALITY_LEVELS, renderScale, type Quality } from './quality';
import { Scene, type SceneFrame } from './scene';
import type { CompiledCircuit } from '../circuit/compile';

export type { Quality };

export interface Frame extends SceneFrame {
  /** Null behind the menus. */
  hud: HudFrame | null;
}

/** The picture. It reads a view of a race and never writes to it, and draws only when asked. */
export interface Stage {
  show(viewpoint: Viewpoint, circuit: CompiledCircuit): void;
  resize(viewport: Viewport): void;
  setQuality(quality: Quality): void;
  draw(frame: Frame): void;
  /** How the last view from overhead came out. Nothing is shown until it is `drawn`. */
  readonly surveyed: Survey;
  hudText(): string[];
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
  // Painting the atlas has loaded the typeface.
  const hud = createHud();
  const painter = new Painter(renderer, atlas);
  const scene = new Scene(painter.passes);
  const root = new Container({ children: [painter.view, hud.view] });
  host.append(renderer.canvas);

  let viewport: Viewport = {
    width: 1,
    height: 1,
    insets: { top: 0, right: 0, bottom: 0, left: 0 },
  };
  let quality: Quality = 'high';

  function fit(): void {
    const { width, height } = viewport;
    const scale = options.resolution ?? renderScale(quality, width * height, devicePixelRatio);
    renderer.resize(width, height, scale);
    painter.blendMipmaps(scale >= 1);
    const light = Math.min(
      scale / 2,
      Math.sqrt(QUALITY_LEVELS[quality].lightPixels / (width * height)),
    );
    painter.resizeLight(Math.ceil(width * light), Math.ceil(height * light));
  }

  return {
    show(viewpoint, circuit) {
      painter.setLook(scene.show(viewpoint, circuit));
      hud.show(viewpoint);
    },
    resize(next) {
      viewport = { ...next, width: Math.max(1, next.width), height: Math.max(1, next.height) };
      scene.cut();
      fit();
    },
    setQuality(next) {
      if (next === quality) return;
      quality = next;
      fit();
    },
    draw(frame) {
      const fixedChanged = scene.compose(
        { ...frame, guided: frame.hud !== null },
        viewport,
        QUALITY_LEVELS[quality].effects,
      );
      if (fixedChanged) painter.uploadFixed();
      hud.view.visible = frame.hud !== null;
      if (frame.hud) hud.draw(frame.hud, Math.abs(frame.seconds));
      if (renderer.context.isLost || (frame.overhead && scene.surveyed !== 'drawn')) return;
      painter.prepare(scene.view, scene.seconds);
      renderer.render(root);
    },
    get surveyed() {
      return scene.surveyed;
    },
    hudText: () => hud.text(),
    counts: () => ({
      drawCalls: painter.drawCalls,
      quads: Object.values(painter.passes).reduce((sum, quads) => sum + quads.count, 0),
      chunks: scene.chunks,
      textures: renderer.texture.managedTextures.filter(Boolean).length,
    }),
  };
}
