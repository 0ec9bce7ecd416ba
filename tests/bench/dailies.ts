// A year of daily circuits: what each costs to generate, and whether rivals race it cleanly.

import { execFileSync } from 'node:child_process';
import { compileById, fileById } from '../../src/circuit/by-id';
import { atMost, judge, percentile } from './judge';
import { play, rivalsRace } from './rivals/races';

const DAYS = Number(process.env.DAYS ?? 365);

const dayId = (day: number) =>
  `daily-${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`;

export function millisecondsToGenerate(id: string): number {
  const before = process.cpuUsage();
  fileById(id);
  return process.cpuUsage(before).user / 1000;
}

/** In a fresh process, with the optimiser on the main thread so that it is counted only once. */
function cold(id: string): number {
  const script = `const bench = await import(${JSON.stringify(import.meta.url)});
    console.log(bench.millisecondsToGenerate('${id}'));`;
  const args = ['--single-threaded', '--import', 'tsx', '--input-type=module', '--eval', script];
  return Number(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

export async function run(): Promise<boolean> {
  const ids = Array.from({ length: DAYS }, (_, day) => dayId(day));
  ids.slice(0, 30).forEach(fileById);
  const costs = ids.map(millisecondsToGenerate);
  const dearest = ids[costs.indexOf(Math.max(...costs))];
  let [unfinished, recoveries] = [0, 0];
  for (const [day, id] of ids.entries()) {
    const level = (['easy', 'normal', 'hard', 'ace'] as const)[day % 4];
    const race = play(rivalsRace(compileById(id), { seed: day + 1, level }), { seconds: 600 });
    const { cars, checkpoint } = race.world;
    const lost = cars.filter((car) => !checkpoint.finished[car]).length;
    const recovered = cars.reduce((sum, car) => sum + checkpoint.recoveries[car], 0);
    if (lost + recovered > 0) console.log(`${id}: ${lost} unfinished, ${recovered} recoveries`);
    unfinished += lost;
    recoveries += recovered;
  }
  const rows = [
    ['Generating, median, ms', percentile(costs, 50)],
    ['Generating the dearest day, cold, ms', cold(dearest), atMost(300)],
    [`Rivals that do not finish, of ${8 * DAYS}`, unfinished, atMost(0)],
    ['Recoveries', recoveries, atMost(0)],
  ];
  return judge(`${DAYS} dailies`, rows, 0);
}
