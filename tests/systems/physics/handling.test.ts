import { describe, expect, test } from 'vitest';
import { CAR_IDS } from '../../../components/cars';
import { SURFACES } from '../../../components/circuit';
import { paved, skidPad, walledStraight } from '../../support/circuits';
import { carAt, raceAtGo, simulate } from '../../support/races';

const pad = skidPad();
const road = walledStraight();
const KMH_100 = 100 / 3.6;

const trace = (circuit, seconds, car) =>
  simulate(circuit, { seconds, traceHz: 120, cars: [car] }).cars[0].trace;
const onPad = (seconds, speed, ...controls) =>
  trace(pad, seconds, carAt(-700, -60, 0, speed, ...controls));
const worstSlip = (points) => Math.max(...points.map(({ slip }) => slip));

/** Acceleration across the path at the end of a trace, in g. */
function cornering(points) {
  const [a, b, c] = [-41, -21, -1].map((i) => points.at(i));
  const cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const side = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
  return (b.speed ** 2 * Math.abs(2 * cross)) / (side(a, b) * side(b, c) * side(a, c)) / 9.81;
}

describe('the starter car', () => {
  test('reaches 100 km/h in 3 to 4.5 s, and tops out at 42 to 50 m/s', () => {
    const points = onPad(25, 0, { throttle: 1 });
    expect(points.find(({ speed }) => speed >= KMH_100).at).toSatisfy((s) => s >= 3 && s <= 4.5);
    expect(points.at(-1).speed).toSatisfy((speed) => speed >= 42 && speed <= 50);
  });

  test('stops from 100 km/h within 30 m, and then reverses', () => {
    const points = onPad(4, KMH_100, { brake: 1 });
    const stopped = points.find(({ speed }) => speed === 0);
    expect(stopped.x + 700).toSatisfy((metres) => metres > 15 && metres <= 30);
    expect(points.at(-1).x).toBeLessThan(stopped.x - 5);
  });

  test.each([15, 22, 30, 40])('corners steadily at 1.4 to 2.2 g from %d m/s', (speed) => {
    const g = cornering(onPad(2.5, speed, { steer: -1, throttle: 0.5 }));
    expect(g).toSatisfy((value) => value >= 1.4 && value <= 2.2);
  });

  test('slides past 0.35 rad on half a second of handbrake, and is straight 1.5 s later', () => {
    const points = onPad(3, 27, { handbrake: true, steer: -1 }, { at: 0.5 });
    expect(worstSlip(points.filter(({ at }) => at <= 0.5))).toBeGreaterThan(0.35);
    expect(worstSlip(points)).toBeLessThan(0.9);
    expect(worstSlip(points.filter(({ at }) => at >= 2))).toBeLessThan(0.03);
  });

  test('drifts when braked hard into a turn, and the drift can be caught', () => {
    const points = onPad(2.5, 35, { brake: 1, steer: -1 }, { at: 0.8, throttle: 1 });
    expect(worstSlip(points)).toSatisfy((slip) => slip > 0.25 && slip < 0.7);
    expect(points.at(-1).slip).toBeLessThan(0.03);
  });

  test.each([{ brake: 1 }, { handbrake: true }])(
    'never turns against held lock as it leaves a drift begun by %o',
    (start) => {
      const points = onPad(3, 32, { ...start, steer: -1 }, { at: 0.6, steer: -1, throttle: 1 });
      const turns = points.slice(1).map(({ heading }, i) => Math.sin(heading - points[i].heading));
      expect(worstSlip(points)).toBeGreaterThan(0.25);
      expect(Math.min(...turns.slice(12))).toBeGreaterThan(0);
      expect(points.at(-1).slip).toBeLessThan(0.08);
    },
  );

  test('keeps 85% of its speed after a 10-degree touch of a barrier at 40 m/s', () => {
    const points = trace(road, 2, carAt(-300, -6, -Math.PI / 18, 40, { throttle: 1 }));
    const touch = points.findIndex(({ heading }) => heading > -Math.PI / 18 + 1e-3);
    expect(points[touch + 36].speed / points[touch - 2].speed).toSatisfy(
      (kept) => kept >= 0.85 && kept < 1,
    );
  });

  test.each([20, 45, 70, 90, 110])(
    'reverses out after nosing into a barrier at %d degrees',
    (angle) => {
      const car = carAt(
        0,
        -5,
        (-angle * Math.PI) / 180,
        0,
        { throttle: 0.4 },
        { at: 3.5, brake: 1 },
      );
      const points = trace(road, 5.6, car);
      const [nosed, last] = [points[420], points.at(-1)];
      expect(nosed.y).toBeLessThan(-7);
      expect(Math.hypot(last.x - nosed.x, last.y - nosed.y)).toBeGreaterThan(4);
      expect(last.speed).toBeGreaterThan(2);
    },
  );
});

describe.each(CAR_IDS)('the %s never spins', (car) => {
  const speeds = [3, 8, 15, 25, 35, 45, 55];
  const slipOf = (speed, controls) =>
    worstSlip(trace(pad, 3, { ...carAt(-500, -50, 0, speed, ...controls), car }));

  test('on full lock, on throttle or off', () => {
    for (const speed of speeds) {
      for (const throttle of [0, 1])
        expect(slipOf(speed, [{ steer: -1, throttle }])).toBeLessThan(0.45);
    }
  });

  test('in a slalom', () => {
    for (const speed of speeds) {
      for (const period of [0.3, 0.7]) {
        const flicks = Array.from({ length: 10 }, (_, i) => ({
          at: i * period,
          steer: i % 2 ? 1 : -1,
          throttle: 1,
        }));
        expect(slipOf(speed, flicks)).toBeLessThan(0.45);
      }
    }
  });
});

test('each surface corners differently, and gravel is slower than grass', () => {
  const grips = SURFACES.map((name) =>
    cornering(trace(paved(pad, name), 1.5, carAt(0, -50, 0, 25, { steer: -1, throttle: 0.7 }))),
  );
  const sorted = grips.toSorted((a, b) => a - b);
  for (let i = 1; i < sorted.length; i++) expect(sorted[i] - sorted[i - 1]).toBeGreaterThan(0.03);

  const speedOn = (name) =>
    trace(paved(pad, name), 8, carAt(0, 0, 0, 0, { throttle: 1 })).at(-1).speed;
  expect(speedOn('gravel')).toBeLessThan(0.8 * speedOn('grass'));
  expect(speedOn('grass')).toBeLessThan(0.8 * speedOn('asphalt'));
});

test.each(['asphalt', 'dirt', 'snow'])('the verge of a road of %s has 72% of its grip', (name) => {
  const surface = pad.surface.map(() => SURFACES.indexOf(name));
  const narrowed = { ...pad, surface, right: { ...pad.right, edge: pad.right.edge.map(() => 5) } };
  const slideStopped = (y) => {
    const race = raceAtGo(narrowed, [carAt(0, y, 0, 0)]);
    race.world.chassis.velocityY[1] = 15;
    race.tick();
    return 15 - race.world.chassis.velocityY[1];
  };
  expect(slideStopped(-50) / slideStopped(0)).toBeCloseTo(0.72, 6);
});
