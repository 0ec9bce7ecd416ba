// A ghost as one line of text, which is how it is stored and how a link carries it.

import * as v from 'valibot';
import { CAR_IDS, MAX_LEVEL, type Upgrades } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import { WEATHERS, type Weather } from '../../../components/conditions';
import { BadInput } from '../../formats/bad-input';
import { differences, runningTotals } from '../../formats/columns';
import { message, type Wording } from '../../formats/message';
import { tidyName } from '../../formats/player-name';
import { between, Flag, object, oneOf, parseWith, Text, whole } from '../../formats/schema';
import { CircuitReferenceSchema, type CircuitReference } from '../../circuit/reference';
import { readCode, writeCode } from '../../formats/link-code';
import { GHOST_HZ, LONGEST_GHOST_SECONDS, mapTrace, type Ghost } from './ghost';

/** Who sends a lap, and how it was driven. */
export interface Sender {
  name: string;
  weather: Weather;
  /** Null where they are not known. */
  upgrades: Upgrades | null;
  assisted: boolean;
}

export interface GhostOnCircuit {
  ghost: Ghost;
  circuit: CircuitReference;
  /** Only a link of version 2 has one. A stored ghost's record says the same. */
  sender?: Sender;
}

/** It adds the sender. A code without one is written as version 1, which every release reads. */
const VERSION = 2;
const MOST_SAMPLES = LONGEST_GHOST_SECONDS * GHOST_HZ + 1;
/** Per metre, or per radian. */
const STEPS: Record<keyof Pose, number> = { x: 100, y: 100, heading: 300 };

const Head = object({
  circuit: CircuitReferenceSchema,
  lapSeconds: between(0.1, LONGEST_GHOST_SECONDS),
  model: oneOf(CAR_IDS),
  sender: v.optional(
    object({
      name: v.pipe(Text, v.transform(tidyName)),
      weather: oneOf(WEATHERS),
      upgrades: v.nullable(object({ engine: whole(0, MAX_LEVEL), grip: whole(0, MAX_LEVEL) })),
      assisted: Flag,
    }),
  ),
});

export function writeGhostCode({ ghost, circuit, sender }: GhostOnCircuit): string {
  const { trace, ...lap } = ghost;
  // Second differences are accelerations, which tyres keep small.
  const { x, y, heading } = mapTrace(trace, (values, field) =>
    differences(differences(values.map((value) => Math.round(value * STEPS[field])))),
  );
  return writeCode(sender ? VERSION : 1, {
    head: { circuit, ...lap, sender },
    columns: [x, y, heading],
  });
}

/** `subject` is what a complaint calls it. */
export function readGhostCode(subject: Wording, code: string): GhostOnCircuit {
  const { head, columns } = readCode(subject, code, VERSION);
  const { circuit, sender, ...lap } = parseWith(subject, Head, head);
  const [x = [], y = [], heading = []] = columns;
  if (x.length < 2 || x.length > MOST_SAMPLES || [y, heading].some((c) => c.length !== x.length)) {
    throw new BadInput(message('link.senselessLap', { subject }));
  }
  const trace = mapTrace({ x, y, heading }, (steps, field) =>
    runningTotals(runningTotals(steps)).map((value) => value / STEPS[field]),
  );
  return { ghost: { ...lap, trace }, circuit, sender };
}
