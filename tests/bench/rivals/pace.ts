// One car alone against the clock.

import { across, figure, percentSlower, type Measure } from './figure';
import { createPointMass } from './point-mass';
import { bestLap, play, rivalsRace } from './races';

/** In %, and whether the level slides. Each is compared with an ace that drives its way. */
const SLOWER_THAN_ACE = [
  ['beginner', 35, false],
  ['easy', 18, false],
  ['normal', 10, false],
  ['hard', 4, true],
] as const;
const TOLERANCE = 3;

export const pace: Measure = (sample) => {
  const idealLap = createPointMass();
  const laps = across(sample, (circuit, seed) => {
    const lap = (level, tuning = {}) =>
      bestLap(play({ ...rivalsRace(circuit, { cars: 1, seed, level }), tuning }));
    const [ace, gripping] = [lap('ace'), lap('ace', { 'ai.slide': 0 })];
    const levels = SLOWER_THAN_ACE.map(([level, , slides]) =>
      percentSlower(lap(level), slides ? ace : gripping),
    );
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
