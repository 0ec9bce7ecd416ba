import * as v from 'valibot';
import { BadInput } from '../../formats/bad-input';
import { message, type Message, type MessageKey } from '../../formats/message';
import { compileCircuit, type CompiledCircuit } from '../compile';
import type { CircuitFile } from '../file';
import { blurred, curvatures, steps, stretchesWhere } from '../loop';
import { apart, type Point } from '../spline';
import { fileOf, type Design } from './draft';
import { isSameRoad } from './edits';
import { designOf } from './open';
import { evenly, traceOf } from './trace';

/** Why a design cannot be raced, and where. A fault of the whole lap has no place. */
export interface Fault {
  fact: Message;
  place: Point | null;
}

export type Verdict =
  { kind: 'sound'; circuit: CompiledCircuit } | { kind: 'faulty'; faults: Fault[] };

/** The compiler takes tighter and narrower roads, but a full field may jam in them. */
const LEAST_RADIUS_METRES = 5;
const LEAST_WIDTH_METRES = 5.9;
const LEAST_LAP_METRES = 200;
const SAME_PLACE_METRES = 25;

/** The compiler's refusals give coordinates, which a mark on the map makes needless. */
const MARKED: Partial<Record<MessageKey, MessageKey>> = {
  'circuit.overlaps': 'editor.fault.overlaps',
  'circuit.tightLoop': 'editor.fault.tightLoop',
  'circuit.doublesBack': 'editor.fault.doublesBack',
  'circuit.tooShort': 'editor.fault.tooShort',
};

const Placed = v.object({
  place: v.object({ values: v.object({ x: v.number(), y: v.number() }) }),
});

function faultOf(fact: Message): Fault {
  const key = MARKED[fact.key];
  const place = v.is(Placed, fact.values) ? fact.values.place.values : null;
  return { fact: key ? message(key) : fact, place };
}

type Line = Pick<CompiledCircuit, 'x' | 'y'>;

function marksOn({ x, y }: Line, key: MessageKey, test: (i: number) => boolean): Fault[] {
  return stretchesWhere(x.length, test).map(({ from, count }) => {
    const i = (from + (count >> 1)) % x.length;
    return { fact: message(key), place: { x: x[i], y: y[i] } };
  });
}

function sharpCorners(line: Line): Fault[] {
  const bend = blurred(curvatures(line.x, line.y, steps(line.x, line.y)).map(Math.abs), 1);
  return marksOn(line, 'editor.fault.sharp', (i) => bend[i] * LEAST_RADIUS_METRES > 1);
}

function faultsIn(circuit: CompiledCircuit): Fault[] {
  const { left, right, lengthMetres } = circuit;
  if (lengthMetres < LEAST_LAP_METRES)
    return [{ fact: message('editor.fault.tooShort'), place: null }];
  const isSqueezed = (i: number): boolean => left.edge[i] + right.edge[i] < LEAST_WIDTH_METRES;
  return [...sharpCorners(circuit), ...marksOn(circuit, 'editor.fault.squeezed', isSqueezed)];
}

/** The compiler stops at its first refusal, but the author wants to see all that there is to mend. */
function faultsBeside(refusal: Fault, { knots }: Design): Fault[] {
  if (!refusal.place) return [refusal];
  const road = evenly(traceOf(knots, 1), 2);
  const [x, y] = (['x', 'y'] as const).map((axis) => Float64Array.from(road, (it) => it[axis]));
  return [refusal, ...sharpCorners({ x, y })];
}

/** One mark does for all that is wrong at one place. */
const thinned = (faults: Fault[]): Fault[] =>
  faults.filter(({ place }, i) =>
    faults
      .slice(0, i)
      .every((it) => !place || !it.place || apart(place, it.place) > SAME_PLACE_METRES),
  );

function hasShapeOf({ knots, runoff }: Design, file: CircuitFile): boolean {
  const opened = designOf(file);
  return runoff === opened.runoff && isSameRoad(knots, opened.knots);
}

/**
 * The design must have knots. Opening a file may have given it fewer points, so until its shape is
 * changed it stands for that `original`, whose key and records a new name or theme then keeps.
 */
export function inspect(design: Design, original?: CircuitFile): Verdict {
  try {
    if (original && hasShapeOf(design, original)) {
      const { name, theme, scenery } = fileOf(design);
      return { kind: 'sound', circuit: compileCircuit({ ...original, name, theme, scenery }) };
    }
    const circuit = compileCircuit(fileOf(design));
    const faults = thinned(faultsIn(circuit));
    return faults.length > 0 ? { kind: 'faulty', faults } : { kind: 'sound', circuit };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { kind: 'faulty', faults: thinned(faultsBeside(faultOf(error.fact), design)) };
  }
}
