// One car alone against the clock.

import { DIFFICULTIES } from '../../../components/rival';
import { across, figure, percentSlower, type Measure } from './figure';
import { createPointMass } from './point-mass';
import { bestLap, play, rivalsRace } from './races';

const SLOWER_THAN_ACE = { easy: 18, normal: 10, hard: 4 };
const TOLERANCE = 3;

export const pace: Measure = (sample) => {
  const idealLap = createPointMass();
  const laps = across(sample, (circuit, seed) => {
    const [easy, normal, hard, ace] = DIFFICULTIES.slice(1).map((level) =>
      bestLap(play(rivalsRace(circuit, { cars: 1, seed, level }))),
    );
    return { easy, normal, hard, ace, ideal: idealLap(circuit) };
  });
  return [
    ...(['easy', 'normal', 'hard'] as const).map((level) =>
      figure(
        `${level}: slower than ace, %`,
        laps.map((lap) => percentSlower(lap[level], lap.ace)),
        SLOWER_THAN_ACE[level] - TOLERANCE,
        SLOWER_THAN_ACE[level] + TOLERANCE,
      ),
    ),
    figure(
      'ace: slower than a point mass, %',
      laps.map(({ ace, ideal }) => percentSlower(ace, ideal)),
      -8,
      8,
    ),
  ];
};
