import { Container, type TextureSource, type WebGLRenderer } from 'pixi.js';
import type { Rect, Viewport } from '../layout/viewport';
import { Painter } from './gpu/painter';
import type { Hud, HudFrame } from './hud';
import { QUALITY_LEVELS, type Quality } from './quality';
import { Scene, type SceneFrame } from './scene';

export interface Frame extends SceneFrame {
  /** Null behind the menus. */
  hud: HudFrame | null;
}

/** One view's part of the picture: its world, and its instruments over that. */
export class Pane {
  readonly painter: Painter;
  readonly scene: Scene;
  readonly view: Container;
  private viewport: Viewport = {
    width: 1,
    height: 1,
    insets: { top: 0, right: 0, bottom: 0, left: 0 },
  };

  constructor(
    private readonly renderer: WebGLRenderer,
    atlas: TextureSource,
    readonly hud: Hud,
    first?: Pane,
  ) {
    this.painter = new Painter(renderer, atlas);
    this.scene = new Scene(this.painter.passes, first?.scene);
    this.view = new Container({ children: [this.painter.view, hud.view] });
  }

  /** `area` is null for the whole screen. */
  place(screen: Viewport, area: Rect | null, quality: Quality): void {
    const { width, height } = area ?? screen;
    if (width !== this.viewport.width || height !== this.viewport.height) this.scene.cut();
    this.viewport = { ...screen, width, height };
    this.painter.area = area;
    this.hud.view.position.set(area?.x ?? 0, area?.y ?? 0);
    const light = Math.min(
      this.renderer.resolution / 2,
      Math.sqrt(QUALITY_LEVELS[quality].lightPixels / (screen.width * screen.height)),
    );
    this.painter.resizeLight(Math.ceil(width * light), Math.ceil(height * light));
  }

  /** Does all but the render of the screen. Returns whether there is anything to show. */
  prepare(frame: Frame, quality: Quality): boolean {
    const { scene, painter, hud } = this;
    const { effects } = QUALITY_LEVELS[quality];
    const fixedChanged = scene.compose(frame, this.viewport, effects, frame.hud !== null);
    if (fixedChanged) painter.uploadFixed();
    hud.view.visible = frame.hud !== null;
    if (frame.hud) hud.draw(frame.hud, Math.abs(frame.seconds));
    if (this.renderer.context.isLost || (frame.overhead && scene.surveyed !== 'drawn'))
      return false;
    painter.prepare(scene.view, scene.seconds);
    return true;
  }
}
