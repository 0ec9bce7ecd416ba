import provingGround from '../../assets/circuits/proving-ground.json';
import { BadInput } from './bad-input';
import { compileCircuit, type CompiledCircuit } from './compile';
import { parseCircuitFile, type CircuitFile } from './file';
import { summarise, type CircuitSummary } from './summary';

/** Easiest first. */
const FILES: Readonly<Record<string, unknown>> = {
  'proving-ground': provingGround,
};

export const BUILT_IN_IDS: readonly string[] = Object.keys(FILES);

function builtInFile(id: string): CircuitFile {
  if (BUILT_IN_IDS.includes(id)) return parseCircuitFile(FILES[id]);
  throw new BadInput(
    `There is no circuit called ${JSON.stringify(id)}: choose from ${BUILT_IN_IDS.join(', ')}.`,
  );
}

export const compileBuiltIn = (id: string): CompiledCircuit => ({
  ...compileCircuit(builtInFile(id), { id }),
  builtIn: true,
});

export const summariseBuiltIn = (id: string): CircuitSummary => summarise(builtInFile(id), id);
