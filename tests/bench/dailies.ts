// Whether rivals race a year of daily circuits cleanly.

import { compileById } from '../../src/circuit/by-id';
import { atMost, judge } from './judge';
import { play, rivalsRace } from './rivals/races';

export const YEAR_OF_DAILIES = Array.from(
  { length: 365 },
  (_, day) => `daily-${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`,
);

export async function run(): Promise<boolean> {
  let [unfinished, recoveries] = [0, 0];
  for (const [day, id] of YEAR_OF_DAILIES.entries()) {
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
    [`Rivals that do not finish, of ${8 * YEAR_OF_DAILIES.length}`, unfinished, atMost(0)],
    ['Recoveries', recoveries, atMost(0)],
  ];
  return judge('A year of dailies', rows, 0);
}
