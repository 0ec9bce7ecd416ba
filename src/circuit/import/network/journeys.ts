// Lines that are parts of one trip, such as a recording with pauses in it, rather than a network.

import { apart } from '../../spline';
import type { PlacedLine } from '../drawing';
import { gapOf, type Route } from '../route';
import { message } from '../../../formats/message';
import { JOIN_METRES } from './gaps';

/** A drawn line ends on its very start, and a recording never does. */
const CLOSED_METRES = 0.5;

/** Each run of lines that carry on from one another, in the file's order. */
export function journeysOf(lines: PlacedLine[]): PlacedLine[][] {
  const journeys: PlacedLine[][] = [];
  lines.forEach((line, i) => {
    const end = lines[i - 1]?.points.at(-1);
    const isRing = line.shape === 'ring' || lines[i - 1]?.shape === 'ring';
    if (!end || isRing || apart(end, line.points[0]) > JOIN_METRES) journeys.push([]);
    journeys[journeys.length - 1].push(line);
  });
  return journeys;
}

export function routeAlong(journey: PlacedLine[]): Route {
  const [{ shape, name }] = journey;
  const points = journey.flatMap((line) => line.points);
  const count = journey.length;
  const isDrawn = shape === 'ring' || (shape === 'path' && gapOf(points) < CLOSED_METRES);
  return {
    points,
    numbering: 'point',
    source: isDrawn ? 'map' : 'recording',
    ends: shape === 'ring' ? 'meet' : count > 1 ? 'close' : 'loose',
    // The name of one part, such as a corner, is not the name of the whole.
    name: journey.every((line) => line.name === name) ? name : undefined,
    notes: count > 1 ? [message('import.joined', { count })] : [],
  };
}
