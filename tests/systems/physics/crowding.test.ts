import fc from 'fast-check';
import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../../components/cars';
import { Chassis } from '../../../components/chassis';
import { TICK_SECONDS } from '../../../components/clock';
import { flags } from '../../../components/store';
import { deriveMotion } from '../../../systems/model/placement';
import { findCrowded } from '../../../systems/physics/crowding';

const within = (most) => fc.integer({ min: -1000, max: 1000 }).map((it) => (it * most) / 1000);
const motion = fc.record({
  x: within(3),
  y: within(3),
  heading: within(Math.PI),
  velocityX: within(60),
  velocityY: within(60),
  yawRate: within(12),
});

function areCrowded(...motions) {
  const chassis = new Chassis();
  motions.forEach((fields, i) => {
    for (const [field, value] of Object.entries(fields)) chassis[field][i + 1] = value;
    deriveMotion(chassis, i + 1);
  });
  const crowded = flags();
  findCrowded({ chassis, cars: [1, 2] }, crowded);
  return crowded[1] === 1 && crowded[2] === 1;
}

const aTickLater = ({ x, y, heading, velocityX, velocityY, yawRate }) =>
  Matter.Bodies.rectangle(
    x + velocityX * TICK_SECONDS,
    y + velocityY * TICK_SECONDS,
    CAR_LENGTH_METRES,
    CAR_WIDTH_METRES,
    { angle: heading + yawRate * TICK_SECONDS },
  );

test('two cars that meet within a tick are always shown to the engine', () => {
  const meetings = fc
    .sample(fc.tuple(motion, motion), { seed: 1, numRuns: 4000 })
    .filter((pair) => Matter.Collision.collides(...pair.map(aTickLater)));
  expect(meetings.length).toBeGreaterThan(1000);
  expect(meetings.filter((pair) => !areCrowded(...pair))).toEqual([]);
});

test('two that run side by side, half a metre apart, are not', () => {
  expect(areCrowded({ velocityX: 40 }, { y: CAR_WIDTH_METRES + 0.5, velocityX: 41 })).toBe(false);
});
