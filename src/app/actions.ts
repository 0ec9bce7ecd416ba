import type { GameAction } from '../platform/input';
import type { App } from './app';

/** What the keys, pads and buttons that do not drive the car do. */
export function perform(app: App, action: GameAction): void {
  const { game, menus, saves, presenter } = app;
  switch (action) {
    case 'pause':
      return menus.page === 'pause' ? game.resume() : game.pause();
    case 'restart':
      if (menus.page === null || menus.page === 'pause' || menus.page === 'results') game.restart();
      return;
    case 'recover':
      if (game.show?.role === 'played' && !game.show.clock.stopped) game.show.clock.race.recover();
      return;
    case 'camera': {
      const camera = presenter.camera === 'chase' ? 'north-up' : 'chase';
      return void saves.apply({ kind: 'settings', settings: { camera } });
    }
    case 'expandHud': {
      const expandedHud = !saves.profile.settings.expandedHud;
      return void saves.apply({ kind: 'settings', settings: { expandedHud } });
    }
    case 'debug':
      return void app.debug.toggle(app);
  }
}
