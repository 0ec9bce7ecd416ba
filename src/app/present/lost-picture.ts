import { message } from '../../formats/message';
import { t } from '../../text';
import type { Menus } from '../../menus';
import type { Game } from '../game';
import type { Send } from '../modes/mode';

const LOST = message('failure.pictureLost');

interface Parts {
  surface: HTMLElement;
  game: Pick<Game, 'wake'>;
  menus: Pick<Menus, 'notify' | 'withdraw'>;
  send: Send;
}

/** A browser short of graphics memory drops the WebGL context, and usually soon restores it. */
export function pauseWithoutPicture({ surface, game, menus, send }: Parts): void {
  const on = (type: string, listener: () => void): void =>
    surface.addEventListener(type, listener, { capture: true });
  on('webglcontextlost', () => {
    send({ kind: 'interrupt' });
    menus.notify(LOST, { label: t('panel.reload'), run: () => location.reload() });
  });
  on('webglcontextrestored', () => {
    menus.withdraw(LOST);
    game.wake();
  });
}
