import { BadInput } from '../formats/bad-input';
import type { CompiledCircuit } from '../circuit/compile';
import { decodeText } from '../formats/decode-text';
import { checkFileSize } from '../circuit/import/draft';
import { parseJson } from '../formats/json';
import { runJob } from '../platform/circuits/run-job';
import { pickFile } from '../platform/files';
import { LONGEST_FRAME_SECONDS, type FrameClock } from '../race/frame-clock';
import { looksLikeReplay } from '../race/replay/file';
import { parseScenario, type Scenario } from '../race/scenario';
import { ScenarioRun } from '../race/scenario-run';
import type { App } from './app';
import { bytesOf } from './chosen-file';
import { onDemand } from './on-demand';
import { openReplay } from './replays';
import type { Show } from './show';

const MOST_BYTES = 20_000_000;

function checkScenarioSize(byteCount: number): void {
  if (byteCount > MOST_BYTES) {
    throw new BadInput(
      `The file is over ${MOST_BYTES / 1e6} MB, which is too large for a scenario.`,
    );
  }
}

/** A scenario on screen, run just as `sim` runs it. It stands still at its end. */
class ScenarioShow implements Show {
  readonly role = 'scenario';
  private run: ScenarioRun;

  constructor(
    private readonly app: App,
    private readonly scenario: Scenario,
    private readonly circuit: CompiledCircuit,
  ) {
    this.run = new ScenarioRun(scenario, circuit, app.tuning.changes);
  }

  get clock(): FrameClock {
    return this.run.clock;
  }

  get still(): boolean {
    return this.run.done;
  }

  get badge(): string {
    return this.run.done ? `SCENARIO ENDED: HASH ${this.run.race.report().hash}` : 'SCENARIO';
  }

  advance(seconds: number): boolean {
    // A slow frame here is no part of the scenario, and must not count as an interruption.
    if (!this.run.done) this.run.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
    if (this.run.done) this.app.audio.setPaused(true);
    return true;
  }

  restart(): void {
    this.run = new ScenarioRun(this.scenario, this.circuit, this.app.tuning.changes);
    this.app.menus.close();
  }
}

/** A page cannot follow a path, so the tuner has to hand over a circuit file too. */
function askForCircuit(app: App, scenario: Scenario): void {
  const choose = (): Promise<void> =>
    onDemand(app, pickFile(), async (chosen) => {
      if (!chosen) return;
      const { file } = await runJob('read', {
        bytes: await bytesOf(chosen, checkFileSize),
        fileName: chosen.name,
      });
      const circuit = await runJob('compile', { json: file, id: chosen.name });
      app.game.play(new ScenarioShow(app, scenario, circuit));
    });
  app.menus.notify(`The scenario needs the circuit file ${scenario.circuit}.`, {
    label: 'Choose it',
    run: () => void choose(),
  });
}

/** Takes a replay too, as `sim` does. */
export async function openScenario(app: App, chosen: File): Promise<void> {
  const bytes = await bytesOf(chosen, checkScenarioSize);
  if (looksLikeReplay(bytes)) return openReplay(app, chosen);
  const scenario = parseScenario(parseJson(chosen.name, decodeText(bytes)));
  if (/[./\\]/.test(scenario.circuit)) return askForCircuit(app, scenario);
  app.game.play(new ScenarioShow(app, scenario, await app.circuits.load(scenario.circuit)));
}
