import * as v from 'valibot';
import { BadInput } from '../../circuit/bad-input';
import { BUILT_IN_IDS, compileBuiltIn } from '../../circuit/built-in';
import { compileCircuit, type CompiledCircuit } from '../../circuit/compile';
import { parseCircuitFile, type CircuitFile } from '../../circuit/file';
import { AN_OBJECT } from '../../circuit/schema';

/** How a replay or a link names its circuit. It carries the file unless that is built in. */
export interface CircuitReference {
  id: string;
  key: string;
  file?: CircuitFile;
}

export const HexDigits = v.pipe(
  v.string('must be text'),
  v.regex(/^[0-9a-f]{8}$/, 'must be eight hexadecimal digits'),
);

export const CircuitReferenceSchema = v.strictObject(
  {
    id: v.pipe(v.string('must be text'), v.maxLength(80, 'is too long')),
    key: HexDigits,
    file: v.optional(v.pipe(v.unknown(), v.transform(parseCircuitFile))),
  },
  AN_OBJECT,
);

export const referTo = ({ id, key, file, builtIn }: CompiledCircuit): CircuitReference =>
  builtIn ? { id, key } : { id, key, file };

/** Whoever keeps compiled circuits, or compiles them in a worker, has a way of their own. */
export function compileReference(subject: string, reference: CircuitReference): CompiledCircuit {
  const { id, file } = reference;
  if (!file) checkBuiltIn(subject, id);
  return checkShape(subject, reference, file ? compileCircuit(file, { id }) : compileBuiltIn(id));
}

export function checkBuiltIn(subject: string, id: string): void {
  if (BUILT_IN_IDS.includes(id)) return;
  throw new BadInput(`${subject} is on a circuit that this game does not have, "${id}".`);
}

export function checkShape(
  subject: string,
  { key }: CircuitReference,
  circuit: CompiledCircuit,
): CompiledCircuit {
  if (circuit.key === key) return circuit;
  throw new BadInput(`${subject} is from a game in which ${circuit.name} had another shape.`);
}
