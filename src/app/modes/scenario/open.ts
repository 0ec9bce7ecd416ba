import { checkFileSize } from '../../../circuit/import/draft';
import { BadInput } from '../../../formats/bad-input';
import { decodeText } from '../../../formats/decode-text';
import { parseJson } from '../../../formats/json';
import type { Menus } from '../../../menus';
import { runJob } from '../../../platform/circuits/run-job';
import { pickFile } from '../../../platform/files';
import { looksLikeReplay } from '../../../race/replay/read';
import { parseScenario, type Scenario } from '../../../race/scenario';
import { bytesOf } from '../../chosen-file';
import type { Circuits } from '../../circuits';
import { onDemand } from '../../on-demand';
import type { Mode, Send } from '../mode';
import { ScenarioMode, type ScenarioParts } from '.';
import { message } from '../../../formats/message';
import { t } from '../../../text';

const MOST_BYTES = 20_000_000;
/** Enough to tell a replay by. */
const OPENING_BYTES = 40;

export type OpeningParts = ScenarioParts & {
  menus: Pick<Menus, 'notify' | 'refuse'>;
  circuits: Pick<Circuits, 'load'>;
  game: { open(mode: Mode): void };
  send: Send;
};

function checkScenarioSize(byteCount: number): void {
  if (byteCount <= MOST_BYTES) return;
  throw new BadInput(message('scenario.fileTooLarge', { megabytes: MOST_BYTES / 1e6 }));
}

/** A page cannot follow a path, so the tuner has to hand over a circuit file too. */
function askForCircuit(parts: OpeningParts, scenario: Scenario): void {
  const choose = (): Promise<void> =>
    onDemand(parts.menus, pickFile(), async (chosen) => {
      if (!chosen) return;
      const { file } = await runJob('read', {
        bytes: await bytesOf(chosen, checkFileSize),
        fileName: chosen.name,
      });
      const circuit = await runJob('compile', { json: file, id: chosen.name });
      parts.game.open(new ScenarioMode(parts, scenario, circuit));
    });
  parts.menus.notify(message('scenario.needsCircuit', { file: scenario.circuit }), {
    label: t('scenario.chooseCircuit'),
    run: () => void choose(),
  });
}

/** Takes a replay too, as `sim` does. */
export async function openScenario(parts: OpeningParts, chosen: File): Promise<void> {
  if (looksLikeReplay(await bytesOf(chosen.slice(0, OPENING_BYTES), checkScenarioSize))) {
    return parts.send({ kind: 'open-replay', file: chosen });
  }
  const bytes = await bytesOf(chosen, checkScenarioSize);
  const scenario = parseScenario(parseJson(chosen.name, decodeText(bytes)));
  if (/[./\\]/.test(scenario.circuit)) return askForCircuit(parts, scenario);
  parts.game.open(new ScenarioMode(parts, scenario, await parts.circuits.load(scenario.circuit)));
}
