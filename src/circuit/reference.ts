import * as v from 'valibot';
import { BadInput } from '../formats/bad-input';
import { message, type Wording } from '../formats/message';
import type { CompiledCircuit } from './compile';
import { parseCircuitFile, type CircuitFile } from './file';
import { isPublicId } from './ids';
import { Fingerprint, object, rule, Text } from '../formats/schema';

/** How a ghost or a link names its circuit. It carries the file unless that is built in. */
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

export function checkBuiltIn(subject: Wording, id: string): void {
  if (isPublicId(id)) return;
  throw new BadInput(message('circuit.notInGame', { subject, id }));
}

export function checkShape(
  subject: Wording,
  { key }: CircuitReference,
  circuit: CompiledCircuit,
): CompiledCircuit {
  if (circuit.key === key) return circuit;
  throw new BadInput(message('circuit.reshaped', { subject, name: circuit.name }));
}
