import { CLEAR, Container, executeInstructions, State, type WebGLRenderer } from 'pixi.js';

/**
 * Puts the display list on the screen. Half of a whole `render` goes on setting up, which is needed
 * only for a new screen. And the list holds the HUD, which changes in only a third of the frames: in
 * the others, the draw calls that PixiJS last made of it are repeated.
 */
export class Display {
  readonly root = new Container({ isRenderGroup: true });
  /** Set when the screen has another size, or another context. */
  private stale = true;
  /** Clearing the depth buffer obeys the mask, which the HUD turns off. */
  private readonly clearing = Object.assign(State.for2d(), { depthMask: true });

  constructor(private readonly renderer: WebGLRenderer) {
    const spoil = (): void => void (this.stale = true);
    renderer.on('resize', spoil);
    renderer.runners.contextChange.add({ contextChange: spoil });
  }

  draw(): void {
    const { renderer, root } = this;
    if (this.stale) {
      this.stale = false;
      return renderer.render(root);
    }
    const { renderTarget, view, background } = renderer;
    renderer.state.set(this.clearing);
    // Since the last frame, a light map may have been drawn.
    if (renderTarget.renderTarget === view.renderTarget) renderer.gl.clear(CLEAR.ALL);
    else renderTarget.bind({ target: view.renderTarget, clearColor: background.colorRgba });
    if (this.changed) renderer.runners.render.emit({ container: root });
    else executeInstructions(root.renderGroup, renderer.renderPipes);
  }

  private get changed(): boolean {
    const { structureDidChange, childrenRenderablesToUpdate, childrenToUpdate } =
      this.root.renderGroup;
    if (structureDidChange || childrenRenderablesToUpdate.index > 0) return true;
    // By depth, from 1.
    for (let depth = 1; childrenToUpdate[depth]; depth++) {
      if (childrenToUpdate[depth].index > 0) return true;
    }
    return false;
  }
}
