import type { Circuit } from '../../components/circuit';

export type Side = 'left' | 'right';

/** `[x1, y1, x2, y2]`, directed so that the road lies to its left. */
export type WallFace = [number, number, number, number];

/** The road-side face of the barrier between a sample and the next. */
export function wallFace(circuit: Circuit, side: Side, sample: number): WallFace {
  const point = (i: number): [number, number] => {
    const offset = side === 'left' ? circuit.left.barrier[i] : -circuit.right.barrier[i];
    return [
      circuit.x[i] - circuit.tangentY[i] * offset,
      circuit.y[i] + circuit.tangentX[i] * offset,
    ];
  };
  const here = point(sample);
  const next = point((sample + 1) % circuit.count);
  return side === 'left' ? [...next, ...here] : [...here, ...next];
}
