import { DebugPanel } from '../../debug';
import { pickFile } from '../../platform/files';
import type { TuningStore } from '../../platform/tuning-store';
import { checkTuningSize, readTuningFile } from '../../race/tuning-import';
import type { Stage } from '../../render/stage';
import { bytesOf } from '../chosen-file';
import type { Game } from '../game';
import { openScenario, type OpeningParts } from '../modes/scenario/open';

export type PanelParts = OpeningParts & {
  game: Game;
  stage: Stage;
  surface: HTMLElement;
  tuning: TuningStore;
};

export function createPanel(parts: PanelParts): DebugPanel {
  const { game, stage, surface, tuning, send } = parts;
  const panel: DebugPanel = new DebugPanel({
    stage,
    surface,
    tuning: () => tuning.changes,
    tune(changes) {
      void tuning.set(changes);
      send({ kind: 'retune' });
      // Tweakpane is still in the middle of the change.
      queueMicrotask(() => panel.refresh());
    },
    async pickTuning() {
      const chosen = await pickFile();
      return chosen && readTuningFile(await bytesOf(chosen, checkTuningSize));
    },
    async pickScenario() {
      const chosen = await pickFile();
      if (chosen) await openScenario(parts, chosen);
    },
    restart: () => send({ kind: 'restart' }),
    wake: () => game.wake(),
    close: () => send({ kind: 'debug' }),
  });
  return panel;
}
