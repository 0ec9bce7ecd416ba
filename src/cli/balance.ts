import { CAR_IDS, CARS, type CarId } from '../../components/cars';
import { BUILT_IN_IDS } from '../circuit/built-in';
import { BadInput } from '../formats/bad-input';
import { formatTime } from '../layout/format';
import { aceLap } from '../race/balance';
import { DEFAULT_OPTIONS, parseOption } from '../race/options';
import { readTuningFile } from '../race/tuning-import';
import { readBytes } from './files';
import { loadCircuit } from './load-circuit';
import { parseOptions } from './options';
import { formatTable } from './table';

const HELP = `Usage: late-apex balance [options]

Prints an ace's best lap of three, alone, for each car on each built-in circuit.

  --circuit ID|FILE   only this circuit
  --weather NAME      dry, rain or shower (dry)
  --tuning FILE       changed tuning values, as the debug panel exports them
  --json              print the laps as one JSON value
  --help              print this`;

interface Row {
  id: string;
  name: string;
  /** Infinite, and so null in JSON, for a car that did not get round. */
  lapSeconds: Record<CarId, number>;
}

const bestIn = ({ lapSeconds }: Row): CarId | undefined =>
  CAR_IDS.filter((car) => lapSeconds[car] < Infinity)
    .sort((a, b) => lapSeconds[a] - lapSeconds[b])
    .at(0);

function meanAgainstStarter(rows: Row[], car: CarId): string {
  const shares = rows.map(({ lapSeconds }) => lapSeconds[car] / lapSeconds.starter - 1);
  const percent = (100 * shares.reduce((sum, share) => sum + share)) / rows.length;
  return Number.isFinite(percent) ? `${percent < 0 ? '' : '+'}${percent.toFixed(1)}%` : '-';
}

function balanceTable(rows: Row[]): string {
  const names = CAR_IDS.map((car) => CARS[car].name);
  const wins = CAR_IDS.map((car) => rows.filter((row) => bestIn(row) === car).length);
  return formatTable(
    ['Circuit', ...names, 'Best'],
    [
      ...rows.map((row) => {
        const best = bestIn(row);
        const laps = CAR_IDS.map((car) => formatTime(row.lapSeconds[car]));
        return [row.name, ...laps, best ? CARS[best].name : '-'];
      }),
      [
        `Against the ${CARS.starter.name}`,
        ...CAR_IDS.map((car) => meanAgainstStarter(rows, car)),
        '',
      ],
      ['Best on', ...wins.map(String), ''],
    ],
  );
}

export async function runBalance(args: string[]): Promise<string> {
  const { flags, values, operand } = parseOptions(
    args,
    ['json', 'help'],
    ['circuit', 'weather', 'tuning'],
  );
  if (flags.help) return HELP;
  if (operand !== undefined) throw new BadInput(`Unexpected argument "${operand}". See --help.`);
  const { weather } = parseOption(
    '--weather',
    'weather',
    values.weather ?? DEFAULT_OPTIONS.weather,
  );
  const tuning = values.tuning === undefined ? undefined : readTuningFile(readBytes(values.tuning));
  const rows: Row[] = [];
  for (const id of values.circuit === undefined ? BUILT_IN_IDS : [values.circuit]) {
    const circuit = await loadCircuit(id, {});
    const laps = CAR_IDS.map((car) => [car, aceLap(circuit, car, { tuning, weather })]);
    const lapSeconds = Object.fromEntries(laps) as Row['lapSeconds'];
    rows.push({ id: circuit.id, name: circuit.name, lapSeconds });
  }
  return flags.json ? JSON.stringify({ weather, circuits: rows }) : balanceTable(rows);
}
