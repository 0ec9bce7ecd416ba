import { message } from '../../formats/message';
import { findCrossings } from '../crossings';
import { parseCircuitFile, type CircuitFile, type CircuitPoint } from '../file';
import { stretchesWhere } from '../loop';
import { layRoad } from '../road';
import { fitSides } from '../sides';
import { summarise, USUAL_RUNOFF_METRES } from '../summary';
import type { Choices, Preview } from './draft';
import { toMillimetre } from './words';

/** The finish line stays. Left and right change places, and a surface runs from its other end. */
function reverse(points: CircuitPoint[]): CircuitPoint[] {
  return points.map((_, i) => {
    const { x, y, width, left, right } = points[(points.length - i) % points.length];
    const { surface } = points[points.length - 1 - i];
    const sides = width === undefined ? { left: right, right: left } : { width };
    return { x, y, ...sides, ...(surface && { surface }) };
  });
}

function moveGates(file: CircuitFile, { reversed, scale }: Choices): CircuitFile['gates'] {
  if (!Array.isArray(file.gates)) return file.gates;
  if (!reversed) return file.gates.map((metres) => metres * scale);
  const { lengthMetres } = layRoad(file.points);
  return file.gates.map((metres) => (lengthMetres - metres) * scale).toReversed();
}

export function adjust(file: CircuitFile, choices: Choices): CircuitFile {
  const { name, theme, reversed, scale } = choices;
  const scaled = (point: CircuitPoint): CircuitPoint => ({
    ...point,
    x: toMillimetre(point.x * scale),
    y: toMillimetre(point.y * scale),
  });
  const turned = reversed ? reverse(file.points) : file.points;
  const points = scale === 1 ? turned : turned.map(scaled);
  const gates = moveGates(file, choices);
  return parseCircuitFile({ ...file, name, theme, points, ...(gates && { gates }) });
}

/** Less than this off the road's width is not worth a mention. */
const NOTICED_TRIM_METRES = 0.5;

/** Refuses what the compiler would, without the cost of a racing line. */
export function preview(file: CircuitFile): Preview {
  const runoff = file.runoff ?? USUAL_RUNOFF_METRES;
  const road = layRoad(file.points);
  const crossings = findCrossings(road, runoff);
  const { left, right } = fitSides(road, crossings, runoff);
  const trim = (i: number): number =>
    road.halfWidth.left[i] - left.edge[i] + road.halfWidth.right[i] - right.edge[i];
  const narrowed = stretchesWhere(road.count, (i) => trim(i) > NOTICED_TRIM_METRES).length;
  const works = [
    crossings.length > 0 && message('import.bridges', { count: crossings.length }),
    narrowed > 0 && message('import.narrowed', { count: narrowed }),
  ];
  return { summary: summarise(file), works: works.filter((work) => work !== false) };
}
