import path from 'node:path';
import { CAR_IDS } from '../../components/cars';
import { FIRST_TICK, TICK_SECONDS } from '../../components/clock';
import { BadInput } from '../formats/bad-input';
import { decodeText } from '../formats/decode-text';
import { parseJson } from '../formats/json';
import { oneOf, parseWith } from '../formats/schema';
import { compileCircuit } from '../circuit/compile';
import { formatTime } from '../layout/format';
import type { Coaching } from '../race/coach';
import { coachReport } from '../race/coach/report';
import { DEFAULT_CIRCUIT, OPTION_NAMES, parseOption, type RaceOptions } from '../race/options';
import type { Race } from '../race/race';
import { looksLikeReplay, MOST_REPLAY_BYTES, readReplay } from '../race/replay/read';
import { Recorder } from '../race/replay/recorder';
import type { Recording } from '../race/replay/recording';
import { rerun } from '../race/replay/rerun';
import { writeReplay } from '../race/replay/write';
import type { Report } from '../race/report';
import { playOut } from '../race/run';
import { parseScenario, rivalsOnly, withModel, withOptions, type Scenario } from '../race/scenario';
import { ScenarioRun } from '../race/scenario-run';
import { readTuningFile } from '../race/tuning-import';
import { t } from '../text';
import { printed } from '../text/report';
import { coachFirstCar, coachText } from './coach';
import { readBytes, userPath, writeFile } from './files';
import { CIRCUIT_OPTIONS, isPath, loadCircuit } from './load-circuit';
import { migrateInThread } from './migrate-replay';
import { parseOptions } from './options';
import { resultsTable } from './results-table';

const HELP = `Usage: late-apex sim [SCENARIO or REPLAY] [options]

Runs a race without a browser and prints the results. Options override a scenario.
Without a scenario, every car is a rival in the starter car. A replay gives its recorded results.

  --circuit ID|FILE   a built-in circuit or a circuit file (proving-ground)
  --loop N            another of that file's loops, counted from 1
  --scale X           multiplies that file's lap length
  --cars N            1 to 20 (8)
  --laps N            1 to 100 (3)
  --car ID            the model of every car that has none of its own (starter)
  --weather NAME      dry, rain or shower (dry)
  --difficulty NAME   beginner, easy, normal, hard or ace (normal)
  --seed N            0 to 4294967295 (1)
  --tuning FILE       changed tuning values, as the debug panel exports them
  --record FILE       write a replay of the race
  --rerun             run a replay again from its inputs, and check that it ends the same
  --coach             compare the first car's best lap with an ace's, turn by turn
  --json              print the report as one JSON value
  --help              print this`;

/** The options that say which race is run. */
const RACE_OPTIONS = ['circuit', ...CIRCUIT_OPTIONS, ...OPTION_NAMES, 'car', 'tuning'] as const;

type Values = Partial<Record<(typeof RACE_OPTIONS)[number] | 'record', string>>;

/** A race that has been read and compiled, so that its ticks can be timed alone. */
interface Run {
  circuitName: string;
  run(): Report;
  /** The replay file, once it has run. */
  replay(): Uint8Array;
  /** Once it has run, and only with that flag. */
  coach(): Coaching | null;
}

type Flags = Record<'rerun' | 'coach', boolean>;

function warnOfLostStart({ footage: { firstTick } }: Recording): void {
  if (firstTick === FIRST_TICK) return;
  console.error(t('replay.lacksStart', { time: formatTime(firstTick * TICK_SECONDS) }));
}

async function prepareReplay(bytes: Uint8Array, values: Values, flags: Flags): Promise<Run> {
  const given = RACE_OPTIONS.find((name) => values[name] !== undefined);
  if (given) throw new BadInput(`--${given} cannot change a replay, which holds its whole race.`);
  const { recording, file } = await readReplay(bytes, migrateInThread);
  const { id, file: circuitFile } = recording.circuit;
  // The coach's ace must drive the simulation that the lap was driven in.
  const circuit = (flags.rerun || flags.coach) && compileCircuit(circuitFile, { id });
  let race: Race | null = null;
  if (!circuit) warnOfLostStart(recording);
  return {
    circuitName: circuitFile.name,
    run: () => (circuit ? (race = rerun(recording, circuit)).report() : recording.report),
    coach: () => race && coachFirstCar(race.setup, recording),
    replay: () => file,
  };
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

async function prepareScenario(
  written: Scenario | undefined,
  values: Values,
  flags: Flags,
): Promise<Run> {
  const options: RaceOptions = {};
  for (const name of OPTION_NAMES) {
    const text = values[name];
    if (text !== undefined) Object.assign(options, parseOption(`--${name}`, name, text));
  }
  const tuning = values.tuning === undefined ? undefined : readTuningFile(readBytes(values.tuning));
  const circuit = await loadCircuit(values.circuit ?? written?.circuit ?? DEFAULT_CIRCUIT, values);
  const model = parseWith('--car', oneOf(CAR_IDS), values.car ?? 'starter');
  const scenario = withModel(withOptions(written ?? rivalsOnly(circuit), options), model);
  const run = new ScenarioRun(scenario, circuit, tuning);
  const recorder = values.record || flags.coach ? new Recorder(run.race) : null;
  return {
    circuitName: circuit.name,
    run: () => playOut(run).report(),
    coach: () => recorder && coachFirstCar(run.race.setup, recorder.recording()),
    replay() {
      const recording = (recorder as Recorder).recording();
      warnOfLostStart(recording);
      return writeReplay(recording);
    },
  };
}

async function prepare(operand: string | undefined, values: Values, flags: Flags): Promise<Run> {
  const limit = (opening: Uint8Array): number | undefined =>
    looksLikeReplay(opening) ? MOST_REPLAY_BYTES : undefined;
  const bytes = operand === undefined ? undefined : readBytes(operand, limit);
  if (bytes && looksLikeReplay(bytes)) return prepareReplay(bytes, values, flags);
  if (flags.rerun) throw new BadInput('--rerun needs a replay.');
  return prepareScenario(
    operand && bytes ? readScenario(operand, bytes) : undefined,
    values,
    flags,
  );
}

export async function runSim(args: string[]): Promise<string> {
  const { flags, values, operand } = parseOptions(
    args,
    ['json', 'help', 'rerun', 'coach'],
    [...RACE_OPTIONS, 'record'],
  );
  if (flags.help) return HELP;
  const { record } = values;
  const inputs = [operand, values.tuning, values.circuit];
  if (record && inputs.some((input) => input && userPath(input) === userPath(record))) {
    throw new BadInput(`--record would overwrite ${record}, which this race is read from.`);
  }
  const { circuitName, run, replay, coach } = await prepare(operand, values, flags);

  const started = performance.now();
  const facts = run();
  const wallSeconds = (performance.now() - started) / 1000;
  if (record) writeFile(record, replay());
  const report = printed(facts);
  const coaching = flags.coach ? coach() : null;
  if (flags.json) {
    const coached = flags.coach && { coach: coaching && coachReport(coaching) };
    return JSON.stringify({ ...report, ...coached, wallSeconds });
  }
  const table = resultsTable(circuitName, report);
  return flags.coach ? `${table}\n\n${coachText(coaching)}` : table;
}
