import { TICK_SECONDS } from '../../../components/clock';
import type { CompiledCircuit } from '../../../src/circuit/compile';
import type { RaceSetup } from '../../../src/race/setup';
import { gapAlong, poseAt, valueAt } from '../../../systems/model/lap-position';
import { randomAt } from '../../../systems/model/random';
import { across, atMost, mean, sum, type Measure } from './figure';
import { driven, play, rivalsRace } from './races';

/** A car is timed from this far before the parked one to as far after it. */
const ZONE_METRES = 80;

/** Each car's time through the zone on each lap, and how many of those passages touched `parked`. */
function passages(setup: RaceSetup, distance: number, parked: number | null) {
  const spent = new Map<string, number>();
  const hits = new Set<string>();
  const { lengthMetres } = setup.circuit;
  const racing = setup.cars.filter(({ driver }) => driver.kind === 'ai').length;
  const passage = (car: number, raceDistance: number) =>
    `${car} ${Math.round((raceDistance - distance) / lengthMetres)}`;
  play(setup, {
    until: ({ world }) => sum([...world.checkpoint.finished]) >= racing,
    each: ({ world: { cars, chassis, checkpoint, circuit } }) => {
      for (const car of cars) {
        const inZone =
          Math.abs(gapAlong(circuit, distance, chassis.lapDistance[car])) < ZONE_METRES;
        if (!inZone || car === parked || checkpoint.finished[car]) continue;
        const key = passage(car, checkpoint.raceDistance[car]);
        spent.set(key, (spent.get(key) ?? 0) + TICK_SECONDS);
      }
    },
    touch: ({ car, other }, { world }) => {
      if (other === parked) hits.add(passage(car, world.checkpoint.raceDistance[car]));
    },
  });
  return { seconds: [...spent.values()], hits: hits.size };
}

export function passParkedCar(circuit: CompiledCircuit, seed: number) {
  // Anywhere on the lap that is clear of the grid and the finish.
  const distance = 150 + randomAt(seed, circuit.count) * (circuit.lengthMetres - 330);
  const pose = poseAt(circuit, distance, valueAt(circuit, circuit.lines.racing.offset, distance));
  const clear = rivalsRace(circuit, { seed, cars: 7 });
  const parked = { ...driven({ kind: 'script', controls: [] }), gridSlot: 8, pose };
  const blocked = passages({ ...clear, cars: [...clear.cars, parked] }, distance, 8);
  const usual = mean(passages(clear, distance, null).seconds);
  return { ...blocked, lost: Math.max(...blocked.seconds) - usual };
}

export const parkedCar: Measure = (sample) => {
  const results = across(sample, passParkedCar);
  const wentBy = sum(results.map(({ seconds }) => seconds.length));
  return [
    atMost('parked car: touched by, %', (100 * sum(results.map(({ hits }) => hits))) / wentBy, 5),
    atMost('parked car: longest hold-up, s', Math.max(...results.map(({ lost }) => lost)), 3),
  ];
};
