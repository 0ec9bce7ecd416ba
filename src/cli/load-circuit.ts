import { existsSync } from 'node:fs';
import path from 'node:path';
import { BadInput } from '../formats/bad-input';
import { BUILT_IN_IDS, compileBuiltIn } from '../circuit/built-in';
import { compileCircuit, type CompiledCircuit } from '../circuit/compile';
import { readBytes, userPath } from './files';
import { say } from '../text';

/** Whether a name is that of a file, seen from `folder`, rather than a circuit's id or a slip for one. */
export const isPath = (name: string, folder = '.'): boolean =>
  !BUILT_IN_IDS.includes(name) &&
  (/[./\\]/.test(name) || (name !== '' && existsSync(userPath(path.join(folder, name)))));

/** The circuit, and a sentence for each thing that importing it changed or assumed. */
export async function openCircuit(
  idOrPath: string,
): Promise<{ circuit: CompiledCircuit; repairs: string[] }> {
  if (!isPath(idOrPath)) return { circuit: compileBuiltIn(idOrPath), repairs: [] };
  const bytes = readBytes(idOrPath);
  const { importCircuit } = await import('../circuit/import');
  try {
    const { file, repairs } = importCircuit(bytes, idOrPath);
    return { circuit: compileCircuit(file), repairs };
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${idOrPath}: ${say(error.fact)}`) : error;
  }
}

export const loadCircuit = async (idOrPath: string): Promise<CompiledCircuit> =>
  (await openCircuit(idOrPath)).circuit;
