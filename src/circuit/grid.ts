import type { GridSlot } from '../../components/circuit';
import { poseAt, valueAt, type CentreLine } from '../../systems/model/lap-position';
import { clamp } from '../../systems/model/scalar';
import type { Sides } from './sides';

const MAX_CARS = 20;
const POLE_METRES = 6;
/** Between one slot and the next, which stands in the other column. */
const STAGGER_METRES = 5;
const COLUMN_METRES = { least: 1.3, most: 3.2 };

/** How many cars fit on a grid of a third of the lap. */
export const gridSize = (lengthMetres: number): number =>
  Math.min(MAX_CARS, Math.floor((lengthMetres / 3 - POLE_METRES) / STAGGER_METRES + 0.5));

/** Two staggered columns behind the line, about the middle of the road. */
export function layGrid(road: CentreLine, sides: Sides): GridSlot[] {
  return Array.from({ length: gridSize(road.lengthMetres) }, (_, slot) => {
    const raceDistance = -(POLE_METRES + slot * STAGGER_METRES);
    const left = valueAt(road, sides.left.edge, raceDistance);
    const right = valueAt(road, sides.right.edge, raceDistance);
    const column = clamp((left + right) / 4.5, COLUMN_METRES.least, COLUMN_METRES.most);
    const offset = (left - right) / 2 + (slot % 2 === 0 ? column : -column);
    return { ...poseAt(road, raceDistance, offset), raceDistance };
  });
}
