import { message } from '../formats/message';
import { t } from '../text';
import type { App } from './app';

const LOST = message('failure.pictureLost');

/** A browser short of graphics memory drops the WebGL context, and usually soon restores it. */
export function pauseWithoutPicture({ surface, game, menus }: App): void {
  const on = (type: string, listener: () => void): void =>
    surface.addEventListener(type, listener, { capture: true });
  on('webglcontextlost', () => {
    game.pause();
    menus.notify(LOST, { label: t('panel.reload'), run: () => location.reload() });
  });
  on('webglcontextrestored', () => {
    menus.withdraw(LOST);
    game.wake();
  });
}
