import type { MenuAction } from '../menus';
import type { Race } from '../race/race';
import { replayOf, watchWaymarks, type Waymark } from '../race/replay/recorder';
import type { App } from './app';
import { retune } from './debug';
import { GhostChase, type Challenge } from './ghosts';
import { onDemand } from './on-demand';
import type { Show } from './show';

/** What is recorded of a played race, and what the player can do with it. */
export class RaceExtras {
  readonly ghosts: GhostChase;
  private readonly waymarks: readonly Waymark[];

  constructor(
    private readonly app: App,
    private readonly race: Race,
    challenge: Challenge | null,
  ) {
    this.ghosts = new GhostChase(app, race, challenge);
    this.waymarks = watchWaymarks(race);
  }

  /** For the results and the pause page. The replay leads back to `show`, and the page left. */
  actions(show: Show, showResults: () => void): MenuAction[] {
    const { app, race, waymarks, ghosts } = this;
    const comeBack = (): void => {
      app.game.play(show);
      retune(app);
      showResults();
      app.game.pause();
    };
    const watch = (): void =>
      void onDemand(app, import('./replays'), ({ watchReplay }) =>
        watchReplay(app, replayOf(race, waymarks), comeBack),
      );
    return [{ label: 'Watch replay', run: watch }, ...ghosts.actions];
  }
}
