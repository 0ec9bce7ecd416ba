// One car alone against the clock.

import { across, figure, percentSlower, type Measure } from './figure';
import { createPointMass } from './point-mass';
import { bestLap, play, rivalsRace } from './races';

const SLOWER_THAN_ACE = Object.entries({ beginner: 38, easy: 18, normal: 10, hard: 4 });
const TOLERANCE = 3;

export const pace: Measure = (sample) => {
  const idealLap = createPointMass();
  const laps = across(sample, (circuit, seed) => {
    const lap = (level) => bestLap(play(rivalsRace(circuit, { cars: 1, seed, level })));
    const ace = lap('ace');
    const levels = SLOWER_THAN_ACE.map(([level]) => percentSlower(lap(level), ace));
    return { levels, ace: percentSlower(ace, idealLap(circuit)) };
  });
  return [
    ...SLOWER_THAN_ACE.map(([level, percent], i) =>
      figure(
        `${level}: slower than ace, %`,
        laps.map(({ levels }) => levels[i]),
        percent - TOLERANCE,
        percent + TOLERANCE,
      ),
    ),
    figure(
      'ace: slower than a point mass, %',
      laps.map(({ ace }) => ace),
      -8,
      8,
    ),
  ];
};
