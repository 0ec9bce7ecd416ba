import { drawRivals, formGrid } from '../../../src/race/field';
import { raceAsNewcomer } from '../../support/newcomer';
import { across, atLeast, atMost, percent, percentSlower, type Measure } from '../rivals/figure';
import { driven, play, rivalsRace } from '../rivals/races';

const playerOf = (race) => race.report().cars[0];

/** Both assists, full throttle and no steering: alone, and from the back of a beginners' grid. */
export const handsOff: Measure = (sample) => {
  const script = driven({ kind: 'script', controls: [{ at: 0, throttle: 1 }] });
  const player = { ...script, assists: ['brake', 'steer'] };
  const results = across(sample, (circuit, seed) => {
    const easy = rivalsRace(circuit, { cars: 1, seed, level: 'easy' });
    const among = (rivals) =>
      playerOf(play({ ...easy, cars: formGrid(circuit, player, rivals) }, { seconds: 400 }));
    const [alone, inTraffic] = [among([]), among(drawRivals(seed, 7, 'beginner'))];
    const slower = percentSlower(alone.timeSeconds, playerOf(play(easy)).timeSeconds);
    return { runs: [alone, inTraffic], slower };
  });
  const runs = results.flatMap(({ runs }) => runs);
  return [
    atLeast(
      'both assists, no steering: finishes, %',
      percent(runs, (car) => car.finished),
      100,
    ),
    atMost(
      'both assists, no steering: damage, %',
      runs.map((car) => 100 * car.damage),
      14.99,
    ),
    atLeast(
      'both assists, no steering: slower than easy, %',
      results.map(({ slower }) => slower),
      0.01,
    ),
  ];
};

export const assistedNewcomer: Measure = (sample) => {
  const player = { ...driven({ kind: 'human' }), assists: ['brake'] };
  const results = across(sample, (circuit, seed) => {
    const cars = formGrid(circuit, player, drawRivals(seed, 7, 'beginner'));
    return playerOf(
      raceAsNewcomer({ circuit, kind: 'race', laps: 3, seed, cars }, { brakes: false }),
    );
  });
  return [
    atMost(
      'newcomer that never brakes, assisted: damage, %',
      results.map((car) => 100 * car.damage),
      9.99,
    ),
    atLeast(
      'the same: beginners beaten of 7',
      results.map((car) => 8 - car.place),
      4,
    ),
  ];
};
