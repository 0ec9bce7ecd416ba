// A ghost as one line of text, which is how it is stored and how a link carries it.

import { CAR_IDS } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import { BadInput } from '../../formats/bad-input';
import { differences, runningTotals, writeColumns } from '../../formats/columns';
import { message, type Wording } from '../../formats/message';
import { between, object, oneOf, parseWith } from '../../formats/schema';
import { CircuitReferenceSchema, type CircuitReference } from '../../circuit/reference';
import { pack, splitParcels, unpack } from '../../formats/parcel';
import { checkVersion } from '../../formats/version';
import { fromBase64Url, toBase64Url } from '../../formats/base64url';
import { GHOST_HZ, LONGEST_GHOST_SECONDS, mapTrace, type Ghost } from './ghost';

export interface GhostOnCircuit {
  ghost: Ghost;
  circuit: CircuitReference;
}

const VERSION = 1;
export const MOST_CODE_CHARACTERS = 250_000;
const MOST_UNPACKED_BYTES = 2_000_000;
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
  const bytes = pack({ circuit, ...lap }, writeColumns([x, y, heading]));
  return `${VERSION}.${toBase64Url(bytes)}`;
}

export const isNewerGhostCode = (code: string): boolean => parseInt(code) > VERSION;

/** `subject` is what a complaint calls it. */
export function readGhostCode(subject: Wording, code: string): GhostOnCircuit {
  if (code.length > MOST_CODE_CHARACTERS) {
    throw new BadInput(message('link.tooLong', { subject }));
  }
  const [, version, digits] = /^(\d{0,9})\.?(.*)$/s.exec(code) ?? [];
  if (version) checkVersion(subject, Number(version), VERSION);
  const bytes = fromBase64Url(digits);
  if (!bytes || (!version && digits)) {
    throw new BadInput(message('link.strayCharacters', { subject }));
  }
  const [parcel] = splitParcels(subject, bytes, 1);
  const { head, columns } = unpack(subject, parcel, MOST_UNPACKED_BYTES);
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
