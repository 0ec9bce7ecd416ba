import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { safeSpeedOf } from '../../../src/race/view/safe-speed';
import { play, rivalsRace } from '../../bench/rivals/races';
import { paved, skidPad } from '../../support/circuits';
import { carAt, raceAtGo } from '../../support/races';

const circuit = compileBuiltIn('proving-ground');

test('a wet road has less grip, and a wet kerb less still', () => {
  const slideStopped = (surface, weather) => {
    const race = raceAtGo(paved(skidPad(), surface), [carAt(0, 0, 0, 0)], { weather });
    race.world.chassis.velocityY[1] = 15;
    race.tick();
    return 15 - race.world.chassis.velocityY[1];
  };
  const kept = (surface) => slideStopped(surface, 'rain') / slideStopped(surface, 'dry');
  expect(kept('asphalt')).toBeCloseTo(0.7, 6);
  expect(kept('kerb')).toBeCloseTo(0.56, 6);
});

test('a shower arrives during the race, when the seed says, and an ace stays on the road', () => {
  const shower = (seed) => {
    let firstDrop = NaN;
    const setup = { ...rivalsRace(circuit, { cars: 1, level: 'ace', seed }), weather: 'shower' };
    const { world } = play(setup, {
      each: ({ now, world }) => world.conditions.rain[1] === 0 && (firstDrop = now / 120),
    });
    expect(firstDrop / world.checkpoint.timeSeconds[1]).toSatisfy(
      (share) => share > 0.15 && share < 0.65,
    );
    expect([world.conditions.wetness[1], world.checkpoint.offRoadSeconds[1]]).toEqual([1, 0]);
    return firstDrop;
  };
  const [first, again, other] = [1, 1, 2].map(shower);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("the safe speed is this car's now: lower in the rain and with damage", () => {
  const slowest = (car, weather) => {
    const { world } = raceAtGo(circuit, [car], { weather });
    const speedAt = safeSpeedOf(world, 1);
    return Math.min(...circuit.x.map((_, i) => speedAt(i * circuit.spacing)));
  };
  expect(slowest({}, 'rain') / slowest({})).toBeCloseTo(Math.sqrt(0.7), 6);
  expect(slowest({ damage: 0.5 }) / slowest({})).toBeCloseTo(Math.sqrt(0.88), 6);
  expect(slowest({ car: 'lightweight' })).toBeGreaterThan(1.1 * slowest({}));
});
