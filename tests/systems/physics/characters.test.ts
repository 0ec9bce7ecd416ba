import { expect, test } from 'vitest';
import { CAR_IDS } from '../../../components/cars';
import { paved, skidPad } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';

const pad = skidPad();

/** The models from the most to the least of what `read` finds, after some seconds of driving. */
function ranking({ circuit = pad, weather, seconds, speed, controls, others = [] }, read) {
  const score = (car) => {
    const cars = [{ ...carAt(-700, -60, 0, speed, controls), car }, ...others];
    const race = raceAtGo(circuit, cars, { weather });
    tickFor(race, seconds);
    return read(race.world.chassis, race.world);
  };
  const scores = Object.fromEntries(CAR_IDS.map((car) => [car, score(car)]));
  return CAR_IDS.toSorted((a, b) => scores[b] - scores[a]);
}

const TURN = { seconds: 1, speed: 25, controls: { steer: -1, throttle: 0.4 } };
const course = ({ velocityX, velocityY }) => Math.atan2(velocityY[1], velocityX[1]);

test.each(['dirt', 'snow'])('the rally car corners hardest on %s', (surface) => {
  expect(ranking({ ...TURN, circuit: paved(pad, surface) }, course)[0]).toBe('sprinter');
});

test('the tourer gains on the others in the rain', () => {
  const [dry, wet] = ['dry', 'rain'].map((weather) => ranking({ ...TURN, weather }, course));
  expect(wet.indexOf('tourer')).toBeLessThan(dry.indexOf('tourer'));
});

test('the muscle car wins on a straight, burns nitro longest, and swings its tail most', () => {
  const launch = { seconds: 10, speed: 0, controls: { throttle: 1 } };
  const burn = { seconds: 2, speed: 20, controls: { throttle: 1, nitro: true } };
  const powerTurn = { ...TURN, controls: { steer: -1, throttle: 1 } };
  expect(ranking(launch, ({ x }) => x[1])[0]).toBe('muscle');
  expect(ranking(burn, (_, { nitro }) => nitro.charge[1])[0]).toBe('muscle');
  expect(ranking(powerTurn, ({ slip }) => -slip[1])[0]).toBe('muscle');
});

test('the lightweight turns in soonest, and loses most in a shove', () => {
  const shove = { seconds: 0.5, speed: 8, controls: {}, others: [carAt(-694, -60, Math.PI, 8)] };
  expect(ranking({ ...TURN, seconds: 0.2 }, ({ heading }) => heading[1])[0]).toBe('lightweight');
  expect(ranking(shove, ({ x }) => -x[1])[0]).toBe('lightweight');
});

test('the prototype stops shortest', () => {
  const stop = { seconds: 1.5, speed: 40, controls: { brake: 1 } };
  expect(ranking(stop, ({ x }) => -x[1])[0]).toBe('prototype');
});

test("a car's tuned figures apply at once, to that model alone", () => {
  const race = raceAtGo(
    pad,
    ['muscle', 'tourer'].map((car, i) => ({ ...carAt(0, 20 * i, 0, 0), car })),
  );
  const masses = () => [...race.world.chassis.massKg.slice(1, 3)];
  const [, tourer] = masses();
  race.tick([{ kind: 'tuning', changes: { 'muscle.mass': 2 } }]);
  expect(masses()).toEqual([2400, tourer]);
});
