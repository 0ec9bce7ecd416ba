import type { DrivingLine } from '../../../components/circuit';
import { after } from '../loop';
import type { Road } from '../road';
import type { LoopSystem } from './loop-system';
import type { Prices } from './prices';

/**
 * Fills `system` with the Gauss-Newton step that lowers the line's cost, as a change to each offset.
 * A sample costs its length, plus its turn squared over its length, each at its price.
 */
export function linearise(road: Road, line: DrivingLine, prices: Prices, system: LoopSystem): void {
  const { count, tangentX, tangentY } = road;
  const { x, y, step, curvature } = line;
  const { diagonal, next, afterNext, right } = system;
  for (const entries of [diagonal, next, afterNext, right]) entries.fill(0);
  for (let i = 0, a = count - 1; i < count; a = i++) {
    const b = after(i, count);
    const perIn = 1 / step[a];
    const perOut = 1 / step[i];
    const inX = (x[i] - x[a]) * perIn;
    const inY = (y[i] - y[a]) * perIn;
    const outX = (x[b] - x[i]) * perOut;
    const outY = (y[b] - y[i]) * perOut;

    // How the step in and the step out swing, and stretch, as each of their ends moves left.
    const swingA = (inX * tangentX[a] + inY * tangentY[a]) * perIn;
    const swingIn = (inX * tangentX[i] + inY * tangentY[i]) * perIn;
    const swingOut = (outX * tangentX[i] + outY * tangentY[i]) * perOut;
    const swingB = (outX * tangentX[b] + outY * tangentY[b]) * perOut;
    const stretchA = inX * tangentY[a] - inY * tangentX[a];
    const stretchIn = inY * tangentX[i] - inX * tangentY[i];
    const stretchOut = outX * tangentY[i] - outY * tangentX[i];
    const stretchB = outY * tangentX[b] - outX * tangentY[b];

    const metres = (step[a] + step[i]) / 2;
    const turn = curvature[i] * metres;
    const easing = curvature[i] / 4;
    const slopeA = swingA - easing * stretchA;
    const slope = -swingIn - swingOut - easing * (stretchIn + stretchOut);
    const slopeB = swingB - easing * stretchB;
    const bend = (2 * prices.bend[i]) / metres;
    const length = prices.length[i];
    // The bend's part stands in for terms that Gauss-Newton drops; without it, hairpins overshoot.
    const tension = (length + prices.bend[i] * curvature[i] * curvature[i]) * step[i];

    right[a] -= bend * turn * slopeA;
    right[i] -= bend * turn * slope + length * stretchOut;
    right[b] -= bend * turn * slopeB + length * stretchB;
    diagonal[a] += bend * slopeA * slopeA;
    diagonal[i] += bend * slope * slope + tension * swingOut * swingOut;
    diagonal[b] += bend * slopeB * slopeB + tension * swingB * swingB;
    next[a] += bend * slopeA * slope;
    next[i] += bend * slope * slopeB - tension * swingOut * swingB;
    afterNext[a] += bend * slopeA * slopeB;
  }
}
