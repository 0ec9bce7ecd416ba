// Whole fields racing each other.

import { CAR_IDS } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { DIFFICULTIES } from '../../../components/rival';
import { drawRivals, formGrid } from '../../../src/race/field';
import type { Race } from '../../../src/race/race';
import type { RaceSetup } from '../../../src/race/setup';
import { raceAsNewcomer } from '../../support/newcomer';
import { across, atLeast, atMost, mean, percent, sum, type Figure, type Measure } from './figure';
import { driven, play, rivalsRace } from './races';

const PILE_UP_SPEED = 5;
/** Every car is up to speed by the first of these, and through the first corner by the second. */
const OPENING_SECONDS = [3, 20];

export const levelFor = (seed: number) => DIFFICULTIES[seed % DIFFICULTIES.length];

export function reliability(label: string, races: Race[]): Figure[] {
  const cars = races.flatMap((race) => race.report().cars);
  return [
    atLeast(
      `${label}: finish, %`,
      percent(cars, (car) => car.finished),
      100,
    ),
    atLeast(
      `${label}: need no recovery, %`,
      percent(cars, (car) => car.recoveries === 0),
      97,
    ),
    atMost(`${label}: mean damage, %`, 100 * mean(cars.map((car) => car.damage)), 8),
  ];
}

export const evenFields: Measure = (sample) => {
  const races = across(sample, (circuit, seed) =>
    play(rivalsRace(circuit, { seed, level: levelFor(seed) })),
  );
  const passes = races.map((race) => sum(race.report().cars.map((car) => car.passes)));
  return [
    ...reliability('8 cars', races),
    atLeast('8 cars: mean passes in a race', mean(passes), 3),
    atLeast(
      '8 cars: races with three passes, %',
      percent(passes, (count) => count >= 3),
      90,
    ),
  ];
};

export const mixedCars: Measure = (sample) =>
  reliability(
    'all six models',
    across(sample, (circuit, seed) =>
      play(rivalsRace(circuit, { seed, level: levelFor(seed), models: [...CAR_IDS] })),
    ),
  );

export const fullGrids: Measure = (sample) => {
  const [from, to] = OPENING_SECONDS.map((seconds) => seconds * TICKS_PER_SECOND);
  const results = across(sample, (circuit, seed) => {
    const caught = new Set<number>();
    const race = play(rivalsRace(circuit, { cars: 20, seed, level: levelFor(seed) }), {
      each: ({ world: { cars, chassis, clock, damage } }) => {
        if (clock.tick < from || clock.tick > to) return;
        for (const car of cars) {
          if (chassis.speed[car] < PILE_UP_SPEED || damage.hits[car] > 0) caught.add(car);
        }
      },
    });
    return { race, caught: caught.size };
  });
  return [
    ...reliability(
      '20 cars',
      results.map(({ race }) => race),
    ),
    atMost(
      '20 cars: hit or stopped in the first 20 s',
      results.map(({ caught }) => caught),
      2,
    ),
  ];
};

export const aceFromLast: Measure = (sample) => {
  const places = across(sample, (circuit, seed) => {
    const ace = driven({ kind: 'ai', difficulty: 'ace', character: seed });
    const cars = formGrid(circuit, ace, drawRivals(seed, 7, 'easy'));
    return play({ circuit, kind: 'race', laps: 3, seed, cars }).report().cars[0].place;
  });
  return [
    atLeast(
      'ace from last: top three, %',
      percent(places, (place) => place <= 3),
      80,
    ),
  ];
};

/** The sample's first three circuits stand for the game's first three. */
export const newcomer: Measure = (sample) => {
  const results = across(sample, (circuit, seed) => {
    const cars = formGrid(circuit, driven({ kind: 'human' }), drawRivals(seed, 7, 'easy'));
    const setup: RaceSetup = { circuit, kind: 'race', laps: 3, seed, cars };
    return raceAsNewcomer(setup).report().cars[0];
  });
  const early = results.slice(0, 3 * sample.seeds.length);
  return [
    atLeast(
      'newcomer: finishes, %',
      percent(results, (car) => car.finished),
      100,
    ),
    atMost(
      'newcomer: damage, %',
      results.map((car) => 100 * car.damage),
      15,
    ),
    atLeast(
      'newcomer: easy rivals beaten of 7',
      early.map((car) => 8 - car.place),
      4,
    ),
  ];
};
