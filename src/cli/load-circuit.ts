import { BUILT_IN_IDS, compileBuiltIn } from '../circuit/built-in';
import { compileCircuit, type CompiledCircuit } from '../circuit/compile';
import { parseCircuitFile } from '../circuit/file';
import { parseJson } from '../circuit/schema';
import { readBytes } from './files';

/** Whether a name that is not a built-in circuit's was meant as a path, rather than a mistyped id. */
export const isPath = (name: string): boolean =>
  !BUILT_IN_IDS.includes(name) && /[./\\]/.test(name);

export async function loadCircuit(idOrPath: string): Promise<CompiledCircuit> {
  if (!isPath(idOrPath)) return compileBuiltIn(idOrPath);
  const text = new TextDecoder().decode(readBytes(idOrPath));
  return compileCircuit(parseCircuitFile(parseJson(idOrPath, text)));
}
