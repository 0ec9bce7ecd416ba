import { hypot } from '../../../systems/model/trig';
import { STATION_METRES, type Bend, type Station } from './plan';

/** Between two centre lines: room for both roads, and some run-off and a barrier for each. */
const CLEAR_METRES = 29;
/** Stations this near along the lap belong to one corner. */
const SAME_CORNER_METRES = 54;
/** Where two roads are close, they must be crossing at 55 degrees or more. */
const LEAST_CROSSING_SINE = 0.82;
const LEAST_LOOP_METRES = 130;

/** Two stations, the earlier first. */
interface Meeting {
  i: number;
  j: number;
}

/** How many bridges the road needs, or null if it comes too close to itself for any other reason. */
export function bridgesNeeded(bends: readonly Bend[], stations: readonly Station[]): number | null {
  const count = stations.length;
  const gap = SAME_CORNER_METRES / STATION_METRES;
  const mainStraight = count - bends[bends.length - 1].straightMetres / STATION_METRES;
  const close: Meeting[] = [];
  const crossings: Meeting[] = [];
  for (let i = 0; i < count; i++) {
    const a = stations[i];
    const end = Math.min(count, count + i - gap);
    for (let j = i + gap; j < end; j++) {
      const b = stations[j];
      const apart = hypot(a.x - b.x, a.y - b.y);
      if (apart >= CLEAR_METRES) {
        j += Math.floor((apart - CLEAR_METRES) / (1.1 * STATION_METRES));
        continue;
      }
      const isSquare = Math.abs(a.alongX * b.alongY - a.alongY * b.alongX) >= LEAST_CROSSING_SINE;
      const loopMetres = Math.min(j - i, count - j + i) * STATION_METRES;
      if (!isSquare || j >= mainStraight || loopMetres < LEAST_LOOP_METRES) return null;
      close.push({ i, j });
      if (apart < 0.75 * STATION_METRES && !isAt(crossings, i, j)) crossings.push({ i, j });
    }
  }
  return close.every(({ i, j }) => isAt(crossings, i, j)) ? crossings.length : null;
}

const CROSSING_STATIONS = 7;

const isAt = (crossings: readonly Meeting[], i: number, j: number): boolean =>
  crossings.some((it) => Math.max(Math.abs(it.i - i), Math.abs(it.j - j)) <= CROSSING_STATIONS);
