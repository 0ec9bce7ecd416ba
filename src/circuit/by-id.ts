// The circuits that need no file: built in or generated, either way round.

import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { builtInFile } from './built-in';
import { compileCircuit, type CompiledCircuit } from './compile';
import type { CircuitFile } from './file';
import { generateCircuit } from './generate';
import { forwardId, isGenerated } from './ids';
import { facing } from './reverse';
import { summarise, type CircuitSummary } from './summary';

function forwardFile(id: string): CircuitFile {
  if (isGenerated(id)) return generateCircuit(id);
  if (id.startsWith('random-')) throw new BadInput(message('circuit.badSeed', { id }));
  if (id.startsWith('daily-')) throw new BadInput(message('circuit.badDay', { id }));
  return builtInFile(id);
}

/** Throws BadInput unless `isPublicId`. */
export const fileById = (id: string): CircuitFile => facing(id, forwardFile(forwardId(id)));

export const compileById = (id: string): CompiledCircuit => ({
  ...compileCircuit(fileById(id), { id }),
  builtIn: true,
});

export const summariseById = (id: string): CircuitSummary => summarise(fileById(id), id);
