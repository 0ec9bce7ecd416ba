// How often the coach names a planted fault, and whether it ever faults a clean ace.

import { CAR_IDS } from '../../components/cars';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { adviceOf } from '../../src/race/coach';
import { targetsFor } from '../../src/race/targets';
import { aceSetup, circuitNamed, drive, FAULTS, plant } from '../race/coach/planted';
import { atLeast, atMost, judge, percentile } from './judge';

const SEEDS = Number(process.env.SEEDS ?? 40);
const FIRST_SEED = 10_000;

function milliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  return process.cpuUsage(before).user / 1000;
}

export function run(): boolean {
  const named = Object.keys(FAULTS).map((fault, i): [string, number] => {
    const seeds = Array.from({ length: SEEDS }, (_, k) => FIRST_SEED * (i + 1) + k);
    return [
      `Named: ${fault}, %`,
      (100 * seeds.filter((seed) => plant(fault, seed).named).length) / SEEDS,
    ];
  });

  const faulted: string[] = [];
  const [coaching, targets]: number[][] = [[], []];
  for (const [i, id] of BUILT_IN_IDS.entries()) {
    for (const [k, model] of CAR_IDS.entries()) {
      const weather = (i + k) % 3 ? 'dry' : 'rain';
      const { coached } = drive(aceSetup(circuitNamed(id), model, 10 * i + k, weather));
      coaching.push(
        milliseconds(
          () => adviceOf(coached()).length > 0 && faulted.push(`${id}, ${model}, ${weather}`),
        ),
      );
      targets.push(
        milliseconds(() => targetsFor(circuitNamed(id), { model, engine: 0, grip: 0 }, weather)),
      );
    }
  }
  for (const lap of faulted) console.log(`Faulted: ${lap}`);
  const rows = [
    ...named,
    [
      'Named in all, %',
      named.reduce((sum, [, share]) => sum + share, 0) / named.length,
      atLeast(90),
    ],
    [`Clean ace laps faulted, of ${coaching.length}`, faulted.length, atMost(0)],
    ['Coaching a lap, median, ms', percentile(coaching, 50)],
    ['Finding targets, median, ms', percentile(targets, 50)],
  ];
  return judge(`${SEEDS} of each fault`, rows, 0);
}
