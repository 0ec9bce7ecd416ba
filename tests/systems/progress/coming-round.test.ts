import { expect, test } from 'vitest';
import { BUILT_IN_IDS, compileBuiltIn } from '../../../src/circuit/built-in';
import { paidMetres } from '../../../src/profile/finish/payout';
import { finishOf } from '../../../src/profile/finish/from-race';
import { settleFinish } from '../../../src/profile/finish/finish';
import { NEW_PROFILE } from '../../../src/profile/profile';
import { runToEnd } from '../../../src/race/run';
import { poseAt } from '../../../systems/model/lap-position';
import { placeCar } from '../../../systems/model/placement';
import { wrap } from '../../../systems/model/scalar';
import { compilePoints, ring } from '../../circuit/shapes';
import { quick } from '../../profile/finishes';
import circling from '../../scenarios/rules/laps-by-circling.json';
import wrongWay from '../../scenarios/rules/place-after-wrong-way.json';
import plainRing from '../../scenarios/rules/ring.circuit.json';
import wideRing from '../../scenarios/rules/wide-ring.circuit.json';
import { stadium } from '../../support/circuits';
import { raceAtGo, simulate, tickFor } from '../../support/races';

/** Carries a lone car to each race distance in turn, and rolls it forwards over 5 m from there. */
function visit(gates, ...laps) {
  const circuit = compilePoints(ring(80), { gates });
  const race = raceAtGo(circuit, [{ pose: poseAt(circuit, 2) }]);
  const put = (metres, speed) => {
    const distance = wrap(metres, circuit.lengthMetres);
    placeCar(race.world, 1, poseAt(circuit, distance), { distance, offset: 0 }, speed);
  };
  for (const lap of laps) {
    const [from, to] = [race.world.checkpoint.raceDistance[1], lap * circuit.lengthMetres - 2];
    for (let step = 1; step <= 20; step++) {
      put(from + ((to - from) * step) / 20, 0);
      race.tick();
    }
    put(to, 10);
    tickFor(race, 0.5);
  }
  return race.report().cars[0].gates;
}

test('a gate counts only for a car that has come round to it', () => {
  expect(visit(2, 0.5, 1)).toBe(2);
  expect(visit(2, 0.5, 0)).toBe(1);
  expect(visit(4, -0.75)).toBe(0);
  expect(visit(4, -0.75, 0.25)).toBe(1);
});

test('circling over the line and a gate just after it is no lap', () => {
  const circuit = stadium({ straight: 600, radius: 60, width: 30, gates: [10] });
  expect(simulate(circuit, circling).cars[0]).toMatchObject({ gates: 1, lapSeconds: [] });
});

test('laps driven backwards cost no place', () => {
  const { cars } = simulate(compilePoints(plainRing.points), wrongWay);
  expect(cars.map(({ place }) => place)).toEqual([1, 2]);
});

test('a lap round the inside of a very wide road pays for the distance driven', () => {
  const circuit = compilePoints(wideRing.points);
  const race = runToEnd(raceAtGo(circuit, [{ driver: 'ai' }], { laps: 2 }));
  const finish = finishOf(race, 1, quick({ laps: 2, rivals: 0 }));
  const { drivenMetres } = finish.result;
  const { summary, profile } = settleFinish(NEW_PROFILE, finish);
  expect(drivenMetres).toBeLessThan(circuit.lengthMetres);
  expect(profile.totals.metres).toBe(Math.round(drivenMetres));
  expect(summary.credits / (drivenMetres / 1000)).toSatisfy((rate) => rate > 20 && rate < 42);
});

test.each(BUILT_IN_IDS)('the racing line of %s is paid as a whole lap', (id) => {
  const { lines, lengthMetres } = compileBuiltIn(id);
  const drivenMetres = lines.racing.step.reduce((sum, metres) => sum + metres);
  expect(paidMetres(lengthMetres, { drivenMetres: 0.98 * drivenMetres })).toBe(lengthMetres);
});
