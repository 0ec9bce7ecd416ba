import { CHUNK_METRES } from './scenery/landscape';
import { cellKey } from './scenery/plots';
import type { Route } from './track/route';

export type Square = [column: number, row: number];

/** They are found from every few samples of the road. */
const STRIDE = 8;

/** The squares within some metres of the road, each once, in the order that a lap comes to them. */
export function* roadside(route: Route, samples: number, metres: number): Generator<Square> {
  const found = new Set<number>();
  const reach = Math.ceil(metres / CHUNK_METRES);
  for (let i = 0; i < samples; i += STRIDE) {
    const { x, y } = route.point(i, 0);
    for (let across = -reach; across <= reach; across++) {
      for (let up = -reach; up <= reach; up++) {
        const column = Math.floor(x / CHUNK_METRES) + across;
        const row = Math.floor(y / CHUNK_METRES) + up;
        if (Math.hypot(across, up) >= reach + 0.5 || found.has(cellKey(column, row))) continue;
        found.add(cellKey(column, row));
        yield [column, row];
      }
    }
  }
}
