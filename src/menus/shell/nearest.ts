export type Direction = 'up' | 'down' | 'left' | 'right';

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Start and end along the way, then across it. */
const TURNED: Record<Direction, (box: Box) => [number, number, number, number]> = {
  right: (box) => [box.left, box.right, box.top, box.bottom],
  left: (box) => [-box.right, -box.left, box.top, box.bottom],
  down: (box) => [box.top, box.bottom, box.left, box.right],
  up: (box) => [-box.bottom, -box.top, box.left, box.right],
};

/** Slanted plates overlap their neighbours' boxes by a little. */
const OVERLAP_PIXELS = 12;
const OFF_LINE_WEIGHT = 3;
const OFF_CENTRE_WEIGHT = 0.05;
/** Costs this close are a tie, which the first wins: a sliding page's boxes are not exact. */
const TIE = 0.05;

const holds = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  left > outer.left && top > outer.top && right < outer.right && bottom < outer.bottom;

/** The index of the box that a step in that direction reaches, or -1 at the edge. */
export function nearest(from: Box, boxes: readonly Box[], direction: Direction): number {
  const [, end, low, high] = TURNED[direction](from);
  const costs = boxes.map((box) => {
    const [start, , otherLow, otherHigh] = TURNED[direction](box);
    // A button in the corner of a tile is one step to the right of it.
    if (direction === 'right' && holds(from, box)) return 0;
    if (start < end - OVERLAP_PIXELS) return Infinity;
    const offLine = Math.max(0, otherLow - high + OVERLAP_PIXELS, low - otherHigh + OVERLAP_PIXELS);
    const offCentre = Math.abs(otherLow + otherHigh - low - high) / 2;
    return start - end + OFF_LINE_WEIGHT * offLine + OFF_CENTRE_WEIGHT * offCentre;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.findIndex((cost) => cost <= least + TIE) : -1;
}
