// What the garage sells must be worth buying.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { CAR_IDS, MAX_LEVEL } from '../../../components/cars';
import { UPGRADES } from '../../../src/profile/garage/garage';
import { checkOutEarlier, EARLIER } from '../against';
import { atLeast, atMost, figure, mean, percentSlower, sum, type Measure } from '../rivals/figure';
import { lapOf, percentQuicker } from './laps';

export const characters: Measure = ({ circuits }) => {
  const laps = circuits.map((circuit) => CAR_IDS.map((car) => lapOf(circuit, car)));
  /** The circuits on which a car beats all of the first `count`, which are the cheapest. */
  const wins = (i, count) =>
    laps.filter((row) => row.slice(0, count).every((lap, k) => k === i || row[i] < lap)).length;
  const onSale = [...CAR_IDS.entries()].slice(1);
  return [
    ...onSale.flatMap(([i, car]) => [
      atLeast(
        `${car}: quicker than the starter, mean %`,
        mean(laps.map((row) => percentQuicker(row[i], row[0]))),
        1.5,
      ),
      atLeast(`${car}: beats the cheaper and the next, circuits`, wins(i, i + 2), 1),
    ]),
    atMost(
      'any car: best, circuits',
      CAR_IDS.map((_, i) => wins(i, CAR_IDS.length)),
      circuits.length / 2,
    ),
  ];
};

/** A record that was set before must stay within reach. */
export const againstRelease: Measure = ({ circuits }) => {
  const script = path.join(import.meta.dirname, 'earlier-laps.ts');
  const args = ['--import', 'tsx', script, checkOutEarlier(), ...circuits.map(({ id }) => id)];
  const earlier = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const changes = circuits.flatMap((circuit, i) =>
    earlier[i].map(([car, seconds]) => percentSlower(lapOf(circuit, car), seconds)),
  );
  return [atMost(`any car and circuit: slower than in ${EARLIER}, %`, changes, 1)];
};

export const upgrades: Measure = ({ circuits }) => {
  const gainPerCredit = (kind) => {
    const gain = (circuit) =>
      percentQuicker(lapOf(circuit, 'starter', { [kind]: MAX_LEVEL }), lapOf(circuit, 'starter'));
    return mean(circuits.map(gain)) / sum(UPGRADES[kind].prices);
  };
  const ratio = gainPerCredit('engine') / gainPerCredit('grip');
  return [figure("engine upgrades: gain per credit, over grip's", ratio, 0.8, 1.25)];
};
