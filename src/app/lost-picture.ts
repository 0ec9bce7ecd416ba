import type { App } from './app';

const LOST = 'The browser has taken the picture away. If it does not come back, reload.';

/** A browser short of graphics memory drops the WebGL context, and usually soon restores it. */
export function pauseWithoutPicture({ surface, game, menus }: App): void {
  const on = (type: string, listener: () => void): void =>
    surface.addEventListener(type, listener, { capture: true });
  on('webglcontextlost', () => {
    game.pause();
    menus.notify(LOST, { label: 'Reload', run: () => location.reload() });
  });
  on('webglcontextrestored', () => {
    menus.withdraw(LOST);
    game.wake();
  });
}
