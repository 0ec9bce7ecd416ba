import * as v from 'valibot';
import { BadInput } from '../../formats/bad-input';
import { message, type Message, type MessageKey } from '../../formats/message';
import { compileCircuit, type CompiledCircuit } from '../compile';
import { blurred, stretchesWhere } from '../loop';
import type { Point } from '../spline';
import { fileOf, type Design } from './draft';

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

function faultsIn(circuit: CompiledCircuit): Fault[] {
  const { x, y, count, left, right } = circuit;
  if (circuit.lengthMetres < LEAST_LAP_METRES) {
    return [{ fact: message('editor.fault.tooShort'), place: null }];
  }
  const bend = blurred(circuit.curvature, 1);
  const marks = (fact: Message, test: (i: number) => boolean): Fault[] =>
    stretchesWhere(count, test).map((stretch) => {
      const i = (stretch.from + (stretch.count >> 1)) % count;
      return { fact, place: { x: x[i], y: y[i] } };
    });
  return [
    ...marks(message('editor.fault.sharp'), (i) => Math.abs(bend[i]) * LEAST_RADIUS_METRES > 1),
    ...marks(
      message('editor.fault.squeezed'),
      (i) => left.edge[i] + right.edge[i] < LEAST_WIDTH_METRES,
    ),
  ];
}

/** The design must have knots. */
export function inspect(design: Design): Verdict {
  try {
    const circuit = compileCircuit(fileOf(design));
    const faults = faultsIn(circuit);
    return faults.length > 0 ? { kind: 'faulty', faults } : { kind: 'sound', circuit };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { kind: 'faulty', faults: [faultOf(error.fact)] };
  }
}
