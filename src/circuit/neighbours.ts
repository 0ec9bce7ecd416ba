import type { Road } from './road';

/** More columns than a lap of the greatest length can span. */
const COLUMNS = 65536;

/**
 * Returns a lookup of the samples that may lie within `metres` of a sample. It keeps the compiler's
 * cost in step with the lap's length, where trying every pair would square it.
 */
export function neighboursWithin(road: Road, metres: number): (sample: number) => number[] {
  const cellOf = (i: number): number =>
    Math.floor((road.x[i] - road.x[0]) / metres) +
    Math.floor((road.y[i] - road.y[0]) / metres) * COLUMNS;
  const cells = new Map<number, number[]>();
  for (let i = 0; i < road.count; i++) {
    const cell = cells.get(cellOf(i));
    if (cell) cell.push(i);
    else cells.set(cellOf(i), [i]);
  }
  // Callers go round the lap in order, so most ask about the same cell as last time.
  let lastCell = NaN;
  let found: number[] = [];
  return (sample) => {
    const cell = cellOf(sample);
    if (cell === lastCell) return found;
    lastCell = cell;
    found = [];
    for (const row of [cell - COLUMNS, cell, cell + COLUMNS]) {
      found = found.concat(
        cells.get(row - 1) ?? [],
        cells.get(row) ?? [],
        cells.get(row + 1) ?? [],
      );
    }
    return found;
  };
}
