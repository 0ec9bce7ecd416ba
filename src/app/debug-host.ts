import { TICK_SECONDS } from '../../components/clock';
import { DebugPanel } from '../debug';
import { pickFile } from '../platform/files';
import { checkTuningSize, readTuningFile } from '../race/tuning-import';
import type { App } from './app';
import { bytesOf } from './chosen-file';
import { retune } from './debug';
import { openScenario } from './debug-scenario';

export function createPanel(app: App): DebugPanel {
  const { game, stage, surface, tuning } = app;
  const panel: DebugPanel = new DebugPanel({
    stage,
    surface,
    tuning: () => tuning.changes,
    tune(changes) {
      void tuning.set(changes);
      retune(app);
      // Tweakpane is still in the middle of the change.
      queueMicrotask(() => panel.refresh());
    },
    retune: () => retune(app),
    async pickTuning() {
      const chosen = await pickFile();
      return chosen && readTuningFile(await bytesOf(chosen, checkTuningSize));
    },
    async pickScenario() {
      const chosen = await pickFile();
      if (chosen) await openScenario(app, chosen);
    },
    step() {
      const { show } = game;
      if (!show) return;
      show.clock.race.marked = true;
      show.clock.timeScale = 1;
      show.advance(TICK_SECONDS);
    },
    restart: () => game.restart(),
    wake: () => game.wake(),
    close: () => void app.debug.toggle(app),
  });
  return panel;
}
