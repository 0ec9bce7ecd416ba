// A ghost as one line of text, which is how it is stored and how a link carries it.

import { CAR_IDS } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import { BadInput } from '../../formats/bad-input';
import { differences, runningTotals } from '../../formats/columns';
import { message, type Wording } from '../../formats/message';
import { between, object, oneOf, parseWith } from '../../formats/schema';
import { CircuitReferenceSchema, type CircuitReference } from '../../circuit/reference';
import { readCode, writeCode } from '../../formats/link-code';
import { GHOST_HZ, LONGEST_GHOST_SECONDS, mapTrace, type Ghost } from './ghost';

export interface GhostOnCircuit {
  ghost: Ghost;
  circuit: CircuitReference;
}

const VERSION = 1;
const MOST_SAMPLES = LONGEST_GHOST_SECONDS * GHOST_HZ + 1;
/** Per metre, or per radian. */
const STEPS: Record<keyof Pose, number> = { x: 100, y: 100, heading: 300 };

const Head = object({
  circuit: CircuitReferenceSchema,
  lapSeconds: between(0.1, LONGEST_GHOST_SECONDS),
  model: oneOf(CAR_IDS),
});

export function writeGhostCode({ ghost, circuit }: GhostOnCircuit): string {
  const { trace, ...lap } = ghost;
  // Second differences are accelerations, which tyres keep small.
  const { x, y, heading } = mapTrace(trace, (values, field) =>
    differences(differences(values.map((value) => Math.round(value * STEPS[field])))),
  );
  return writeCode(VERSION, { head: { circuit, ...lap }, columns: [x, y, heading] });
}

export const isNewerGhostCode = (code: string): boolean => parseInt(code) > VERSION;

/** `subject` is what a complaint calls it. */
export function readGhostCode(subject: Wording, code: string): GhostOnCircuit {
  const { head, columns } = readCode(subject, code, VERSION);
  const { circuit, ...lap } = parseWith(subject, Head, head);
  const [x = [], y = [], heading = []] = columns;
  if (x.length < 2 || x.length > MOST_SAMPLES || [y, heading].some((c) => c.length !== x.length)) {
    throw new BadInput(message('link.senselessLap', { subject }));
  }
  const trace = mapTrace({ x, y, heading }, (steps, field) =>
    runningTotals(runningTotals(steps)).map((value) => value / STEPS[field]),
  );
  return { ghost: { ...lap, trace }, circuit };
}
