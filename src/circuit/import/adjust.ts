import { message } from '../../formats/message';
import { findCrossings } from '../crossings';
import { parseCircuitFile, type CircuitFile, type CircuitPoint } from '../file';
import { stretchesWhere } from '../loop';
import { reverseCircuit } from '../reverse';
import { layRoad } from '../road';
import { fitSides } from '../sides';
import { summarise, USUAL_RUNOFF_METRES } from '../summary';
import type { Choices, Preview } from './draft';
import { toMillimetre } from './words';

export function adjust(file: CircuitFile, choices: Choices): CircuitFile {
  const { name, theme, reversed, scale } = choices;
  const scaled = (point: CircuitPoint): CircuitPoint => ({
    ...point,
    x: toMillimetre(point.x * scale),
    y: toMillimetre(point.y * scale),
  });
  const turned = reversed ? reverseCircuit(file) : file;
  const points = scale === 1 ? turned.points : turned.points.map(scaled);
  const gates = Array.isArray(turned.gates) ? turned.gates.map((at) => at * scale) : turned.gates;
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
