import type { Circuit } from '../../components/circuit';

export type Side = 'left' | 'right';

/** `[x1, y1, x2, y2]`, directed so that the road lies to its left. */
export type WallFace = [number, number, number, number];

/** The road-side face of the barrier between a sample and the next. */
export function wallFace(circuit: Circuit, side: Side, sample: number): WallFace {
  const { x, y, tangentX, tangentY, count } = circuit;
  const next = (sample + 1) % count;
  const from = side === 'left' ? next : sample;
  const to = side === 'left' ? sample : next;
  const leftward = side === 'left' ? 1 : -1;
  const fromOffset = leftward * circuit[side].barrier[from];
  const toOffset = leftward * circuit[side].barrier[to];
  return [
    x[from] - tangentY[from] * fromOffset,
    y[from] + tangentX[from] * fromOffset,
    x[to] - tangentY[to] * toOffset,
    y[to] + tangentX[to] * toOffset,
  ];
}
