import type { DebugPanel } from '../debug';
import { message } from '../formats/message';
import { changesSimulation } from '../race/race';
import type { App } from './app';
import { onDemand } from './on-demand';

const WAIT_MS = 300;
const STILL_TUNED = message('save.stillTuned');

/** Opens and shuts the debug panel, which is fetched on first use. */
export class DebugSwitch {
  private panel: DebugPanel | null = null;
  private wanted = false;

  async toggle(app: App): Promise<void> {
    this.wanted = !this.wanted;
    await onDemand(app, import('./debug-host'), ({ createPanel }) => {
      const { game } = app;
      const panel = (this.panel ??= createPanel(app));
      game.observer = this.wanted ? panel : null;
      if (this.wanted) panel.open();
      else panel.close(game.show?.clock);
    });
    this.wanted &&= this.panel !== null;
  }
}

/** Brings the race on screen up to date with the tuner's values. A replay keeps its own. */
export function retune({ game: { show }, tuning }: App): void {
  if (!show || show.role === 'replay') return;
  const { race } = show.clock;
  if (race.setup.tuning !== tuning.changes) race.tune(tuning.changes);
}

/** Waits briefly for the stored tuning. If storage is slow, it reaches the race when it comes. */
export async function loadTuning(app: App): Promise<void> {
  const { tuning, menus, address } = app;
  const applied = tuning.loaded.then(() => {
    if (Object.keys(tuning.changes).length === 0) return;
    retune(app);
    const onMenu = address.circuit === null && !address.debug;
    if (onMenu && changesSimulation(tuning.changes)) menus.notify(STILL_TUNED);
  });
  await Promise.race([applied, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
}
