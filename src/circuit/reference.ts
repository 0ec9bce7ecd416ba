import * as v from 'valibot';
import { BadInput } from '../formats/bad-input';
import { BUILT_IN_IDS, compileBuiltIn } from './built-in';
import { compileCircuit, type CompiledCircuit } from './compile';
import { parseCircuitFile, type CircuitFile } from './file';
import { Fingerprint, object, rule, Text } from '../formats/schema';

/** How a replay or a link names its circuit. It carries the file unless that is built in. */
export interface CircuitReference {
  id: string;
  key: string;
  file?: CircuitFile;
}

export const CircuitReferenceSchema = object({
  id: v.pipe(Text, v.maxLength(80, rule('rule.longest', { most: 80 }))),
  key: Fingerprint,
  file: v.optional(v.pipe(v.unknown(), v.transform(parseCircuitFile))),
});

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
