import { existsSync } from 'node:fs';
import path from 'node:path';
import { compileById } from '../circuit/by-id';
import { compileCircuit, type CompiledCircuit } from '../circuit/compile';
import { isPublicId } from '../circuit/ids';
import { adjust } from '../circuit/import/adjust';
import type { Draft } from '../circuit/import/draft';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { say } from '../text';
import { readBytes, userPath } from './files';

/** The options that say which circuit to make of a file, for any command that takes one. */
export const CIRCUIT_OPTIONS = ['loop', 'scale'] as const;

export type CircuitOptions = Partial<Record<(typeof CIRCUIT_OPTIONS)[number], string>>;

export interface Opened {
  circuit: CompiledCircuit;
  /** A sentence for each thing that importing it changed or assumed. */
  repairs: string[];
  /** Every lap that the file offers, the default first. */
  loops: { name: string; lengthMetres: number }[];
}

const refusal = (text: string): BadInput => new BadInput(message('plain', { text }));

/** Whether a name is that of a file, seen from `folder`, rather than a circuit's id or a slip for one. */
export const isPath = (name: string, folder = '.'): boolean =>
  !isPublicId(name) &&
  (/[./\\]/.test(name) || (name !== '' && existsSync(userPath(path.join(folder, name)))));

function parseScale(text: string): number {
  const scale = Number(text.replace(',', '.'));
  if (scale > 0 && scale < Infinity) return scale;
  throw refusal(`--scale must be a number above 0, not ${text}.`);
}

function pickLoop(drafts: Draft[], text = '1'): Draft {
  const draft = /^\d+$/.test(text) ? drafts[Number(text) - 1] : undefined;
  if (draft) return draft;
  const range = drafts.length === 1 ? '1, since it has one loop' : `from 1 to ${drafts.length}`;
  throw refusal(`--loop must be ${range}, not ${text}.`);
}

function openDrafts(drafts: Draft[], loop: string | undefined, scale: number | null): Opened {
  const { file, repairs, doubt, resized } = pickLoop(drafts, loop);
  if (doubt && scale === null) {
    throw refusal(`${say(doubt)} Give its scale, such as --scale ${resized}.`);
  }
  // A scale is of the file's own lap, whatever the importer had to make of that.
  const factorOf = (draft: Pick<Draft, 'resized'>): number =>
    scale === null ? 1 : scale / draft.resized;
  const { name, theme = 'parkland' } = file;
  const choices = { name, theme, reversed: false, scale: factorOf({ resized }) };
  const circuit = compileCircuit(choices.scale === 1 ? file : adjust(file, choices));
  const lengthOf = (draft: Draft): number =>
    draft.file === file ? circuit.lengthMetres : draft.lengthMetres * factorOf(draft);
  return {
    circuit,
    repairs: repairs.map(say),
    loops: drafts.map((draft) => ({ name: say(draft.label), lengthMetres: lengthOf(draft) })),
  };
}

export async function openCircuit(idOrPath: string, options: CircuitOptions = {}): Promise<Opened> {
  if (!isPath(idOrPath)) {
    const circuit = compileById(idOrPath);
    const given = CIRCUIT_OPTIONS.find((name) => options[name] !== undefined);
    if (given) throw refusal(`--${given} is for a circuit's file, and ${idOrPath} is built in.`);
    const { name, lengthMetres } = circuit;
    return { circuit, repairs: [], loops: [{ name, lengthMetres }] };
  }
  const scale = options.scale === undefined ? null : parseScale(options.scale);
  const bytes = readBytes(idOrPath);
  const { importCircuit } = await import('../circuit/import');
  try {
    const imported = importCircuit(bytes, idOrPath);
    return openDrafts([imported, ...imported.others], options.loop, scale);
  } catch (error) {
    throw error instanceof BadInput ? refusal(`${idOrPath}: ${say(error.fact)}`) : error;
  }
}

export const loadCircuit = async (
  idOrPath: string,
  options?: CircuitOptions,
): Promise<CompiledCircuit> => (await openCircuit(idOrPath, options)).circuit;
