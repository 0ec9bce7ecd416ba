import path from 'node:path';
import { BadInput } from '../formats/bad-input';
import { decodeText } from '../formats/decode-text';
import { parseJson } from '../formats/json';
import { DEFAULT_CIRCUIT, OPTION_NAMES, parseOption, type RaceOptions } from '../race/options';
import type { Race } from '../race/race';
import { compileReference } from '../circuit/reference';
import { looksLikeReplay, readReplay, writeReplay } from '../race/replay/file';
import { REPLAY } from '../race/replay/head';
import { playBack } from '../race/replay/playback';
import { replayOf, watchWaymarks, type Waymark } from '../race/replay/recorder';
import { playOut } from '../race/run';
import { parseScenario, rivalsOnly, withOptions, type Scenario } from '../race/scenario';
import { ScenarioRun } from '../race/scenario-run';
import { readTuningFile } from '../race/tuning-import';
import { readBytes, userPath, writeFile } from './files';
import { CIRCUIT_OPTIONS, isPath, loadCircuit } from './load-circuit';
import { parseOptions } from './options';
import { resultsTable } from './results-table';

const HELP = `Usage: late-apex sim [SCENARIO or REPLAY] [options]

Runs a race without a browser and prints the results. Options override a scenario.
Without a scenario, every car is a rival in the starter car. A replay runs as it was recorded.

  --circuit ID|FILE   a built-in circuit or a circuit file (proving-ground)
  --loop N            another of that file's loops, counted from 1
  --scale X           multiplies that file's lap length
  --cars N            1 to 20 (8)
  --laps N            1 to 100 (3)
  --difficulty NAME   easy, normal, hard or ace (normal)
  --seed N            0 to 4294967295 (1)
  --tuning FILE       changed tuning values, as the debug panel exports them
  --record FILE       write a replay of the race
  --json              print the report as one JSON value
  --help              print this`;

/** The options that say which race is run. */
const RACE_OPTIONS = ['circuit', ...CIRCUIT_OPTIONS, ...OPTION_NAMES, 'tuning'] as const;

type Values = Partial<Record<(typeof RACE_OPTIONS)[number] | 'record', string>>;

/** Runs a race that has been read and compiled, so that its ticks can be timed alone. */
type Run = () => { race: Race; waymarks: readonly Waymark[] };

function prepareReplay(bytes: Uint8Array, values: Values): Run {
  const given = RACE_OPTIONS.find((name) => values[name] !== undefined);
  if (given) throw new BadInput(`--${given} cannot change a replay, which holds its whole race.`);
  const file = readReplay(bytes);
  const replay = file.on(compileReference(REPLAY, file.circuit));
  return () => ({ race: playBack(replay), waymarks: replay.waymarks });
}

/** The scenario, with the path of a circuit file resolved from where the scenario is. */
function readScenario(file: string, bytes: Uint8Array): Scenario {
  const text = decodeText(bytes);
  // eslint-disable-next-line no-control-regex -- these are what tell a binary file from text
  if (/[\0-\x08]/.test(text)) {
    throw new BadInput(`${file} is neither a scenario nor a replay, or its start is damaged.`);
  }
  const scenario = parseScenario(parseJson(file, text));
  const folder = path.dirname(file);
  if (!isPath(scenario.circuit, folder) || path.isAbsolute(scenario.circuit)) return scenario;
  return { ...scenario, circuit: path.resolve(userPath(folder), scenario.circuit) };
}

async function prepareScenario(written: Scenario | undefined, values: Values): Promise<Run> {
  const options: RaceOptions = {};
  for (const name of OPTION_NAMES) {
    const text = values[name];
    if (text !== undefined) Object.assign(options, parseOption(`--${name}`, name, text));
  }
  const tuning = values.tuning === undefined ? undefined : readTuningFile(readBytes(values.tuning));
  const circuit = await loadCircuit(values.circuit ?? written?.circuit ?? DEFAULT_CIRCUIT, values);
  const scenario = withOptions(written ?? rivalsOnly(circuit), options);
  const run = new ScenarioRun(scenario, circuit, tuning);
  const { race: first } = run;
  const waymarks = values.record ? watchWaymarks(first) : [];
  return () => {
    const race = playOut(run);
    // A restart leaves the first race behind.
    return { race, waymarks: race === first ? waymarks : [] };
  };
}

async function prepare(operand: string | undefined, values: Values): Promise<Run> {
  if (operand === undefined) return prepareScenario(undefined, values);
  const bytes = readBytes(operand);
  if (looksLikeReplay(bytes)) return prepareReplay(bytes, values);
  return prepareScenario(readScenario(operand, bytes), values);
}

export async function runSim(args: string[]): Promise<string> {
  const { flags, values, operand } = parseOptions(
    args,
    ['json', 'help'],
    [...RACE_OPTIONS, 'record'],
  );
  if (flags.help) return HELP;
  const { record } = values;
  const inputs = [operand, values.tuning, values.circuit];
  if (record && inputs.some((input) => input && userPath(input) === userPath(record))) {
    throw new BadInput(`--record would overwrite ${record}, which this race is read from.`);
  }
  const run = await prepare(operand, values);

  const started = performance.now();
  const { race, waymarks } = run();
  const wallSeconds = (performance.now() - started) / 1000;
  if (record) writeFile(record, writeReplay(replayOf(race, waymarks)));
  const report = race.report();
  return flags.json
    ? JSON.stringify({ ...report, wallSeconds })
    : resultsTable(race.setup.circuit.name, report);
}
