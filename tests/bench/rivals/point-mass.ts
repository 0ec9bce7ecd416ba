// An ideal lap that shares no code with the rivals: a point on the racing line, with the limits that
// the starter car shows when a script drives it.

import { SURFACES, type Circuit } from '../../../components/circuit';
import { createTuning } from '../../../components/tuning';
import { skidPad } from '../../support/circuits';
import { carAt, simulate } from '../../support/races';

const TRACE_HZ = 10;

const apart = (a: number[], b: number[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function curvatureOf(a: number[], b: number[], c: number[]): number {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  return Math.abs(2 * area) / (apart(a, b) * apart(b, c) * apart(a, c));
}

/** All in m/s². */
function measureLimits() {
  const pad = skidPad();
  const trace = (seconds: number, speed: number, controls: object) => {
    const cars = [carAt(-700, -60, 0, speed, controls)];
    return simulate(pad, { seconds, traceHz: TRACE_HZ, cars }).cars[0].trace ?? [];
  };
  const launch = trace(25, 0, { throttle: 1 }).slice(3);
  const stop = trace(1, 40, { brake: 1 });
  const turn = trace(2, 25, { steer: -1, throttle: 0.4 }).slice(-3);
  const [a, b, c] = turn.map(({ x, y }) => [x, y]);
  return {
    cornering: turn[1].speed ** 2 * curvatureOf(a, b, c),
    braking: (stop[4].speed - stop[5].speed) * TRACE_HZ,
    pullAt(speed: number): number {
      const i = launch.findIndex((point, k) => k > 0 && point.speed > speed);
      return i < 0 ? 0 : (launch[i].speed - launch[i - 1].speed) * TRACE_HZ;
    },
  };
}

export function createPointMass(): (circuit: Circuit) => number {
  const { cornering, braking, pullAt } = measureLimits();
  const tuning = createTuning();
  return ({ count, surface, lines: { racing } }) => {
    const at = (i: number) => [racing.x[(i + count) % count], racing.y[(i + count) % count]];
    const points = Array.from({ length: count }, (_, i) => {
      const [a, b, c] = [at(i - 1), at(i), at(i + 1)];
      const ground = tuning[SURFACES[surface[i]]];
      const speed = Math.min(100, Math.sqrt((cornering * ground.grip) / curvatureOf(a, b, c)));
      return { ground, speed, metres: apart(b, c) };
    });
    for (let k = 0; k < 2 * count; k++) {
      const { ground, speed, metres } = points[k % count];
      const next = points[(k + 1) % count];
      const pull = pullAt(speed) * ground.motor - ground.drag * speed;
      next.speed = Math.min(next.speed, Math.sqrt(speed ** 2 + 2 * pull * metres));
    }
    for (let k = 2 * count; k > 0; k--) {
      const point = points[(k - 1) % count];
      const shed = 2 * braking * point.ground.grip * point.metres;
      point.speed = Math.min(point.speed, Math.sqrt(points[k % count].speed ** 2 + shed));
    }
    return points.reduce((seconds, { metres, speed }) => seconds + metres / speed, 0);
  };
}
