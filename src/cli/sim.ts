import path from 'node:path';
import { parseJson } from '../circuit/schema';
import { DEFAULT_CIRCUIT, OPTION_NAMES, parseOption, type RaceOptions } from '../race/options';
import { playOut } from '../race/run';
import { parseScenario, rivalsOnly, withOptions } from '../race/scenario';
import { ScenarioRun } from '../race/scenario-run';
import { readBytes } from './files';
import { isPath, loadCircuit } from './load-circuit';
import { parseOptions } from './options';
import { resultsTable } from './results-table';

const HELP = `Usage: late-apex sim [SCENARIO or REPLAY] [options]

Runs a race without a browser and prints the results. Options override a scenario.
Without a scenario, every car is a rival in the starter car.

  --circuit ID|FILE   a built-in circuit or a circuit file (proving-ground)
  --cars N            1 to 20 (8)
  --laps N            1 to 100 (3)
  --difficulty NAME   easy, normal, hard or ace (normal)
  --seed N            0 to 4294967295 (1)
  --json              print the report as one JSON value
  --help              print this`;

export async function runSim(args: string[]): Promise<string> {
  const { flags, values, operand } = parseOptions(
    args,
    ['json', 'help'],
    ['circuit', ...OPTION_NAMES],
  );
  if (flags.help) return HELP;

  const options: RaceOptions = {};
  for (const name of OPTION_NAMES) {
    const text = values[name];
    if (text !== undefined) Object.assign(options, parseOption(`--${name}`, name, text));
  }

  const written = operand
    ? parseScenario(parseJson(operand, new TextDecoder().decode(readBytes(operand))))
    : undefined;
  const named = written?.circuit ?? DEFAULT_CIRCUIT;
  const beside =
    operand && isPath(named) && !path.isAbsolute(named)
      ? path.join(path.dirname(operand), named)
      : named;
  const circuit = await loadCircuit(values.circuit ?? beside);
  const run = new ScenarioRun(withOptions(written ?? rivalsOnly(circuit), options), circuit);

  const started = performance.now();
  const race = playOut(run);
  const wallSeconds = (performance.now() - started) / 1000;
  const report = race.report();
  return flags.json
    ? JSON.stringify({ ...report, wallSeconds })
    : resultsTable(circuit.name, report);
}
