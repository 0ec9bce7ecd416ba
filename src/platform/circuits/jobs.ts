import { BadInput } from '../../formats/bad-input';
import { compileCircuit, type CompiledCircuit } from '../../circuit/compile';
import type { Design } from '../../circuit/edit/draft';
import type { Verdict } from '../../circuit/edit/inspect';
import { parseCircuitFile, type CircuitFile } from '../../circuit/file';
import { adjust, preview } from '../../circuit/import/adjust';
import type { Choices, Imported, Preview } from '../../circuit/import/draft';
import { summarise, type CircuitSummary } from '../../circuit/summary';
import type { Message } from '../../formats/message';

/** The slow work on a circuit: what each job is given, and what it gives back. */
export interface Jobs {
  read: [{ bytes: Uint8Array; fileName: string }, Imported];
  preview: [{ file: CircuitFile; choices: Choices }, Preview];
  build: [{ file: CircuitFile; choices: Choices }, Built];
  compile: [{ json: unknown; id?: string }, CompiledCircuit];
  inspect: [{ design: Design; original?: CircuitFile }, Verdict];
  /** The reason stands in place of each file that makes no road. */
  check: [unknown[], (Preview | Message)[]];
}

export interface Built {
  circuit: CompiledCircuit;
  summary: CircuitSummary;
}

export interface Job<Kind extends keyof Jobs = keyof Jobs> {
  kind: Kind;
  input: Jobs[Kind][0];
}

export type Reply =
  | { kind: 'progress'; share: number }
  | { kind: 'done'; output: unknown }
  | { kind: 'refused'; fact: Message }
  | { kind: 'failed'; cause: string };

type Work<Input, Output> = (
  input: Input,
  onProgress: (share: number) => void,
) => Output | Promise<Output>;

function previewOrRefusal(json: unknown): Preview | Message {
  try {
    return preview(parseCircuitFile(json));
  } catch (error) {
    if (error instanceof BadInput) return error.fact;
    throw error;
  }
}

const WORK: { [Kind in keyof Jobs]: Work<Jobs[Kind][0], Jobs[Kind][1]> } = {
  // The parsers are most of the code, and a circuit that is already stored needs none of them.
  read: async ({ bytes, fileName }) =>
    (await import('../../circuit/import')).importCircuit(bytes, fileName),
  preview: ({ file, choices }) => preview(adjust(file, choices)),
  build: ({ file, choices }, onProgress) => {
    const circuit = compileCircuit(adjust(file, choices), { onProgress });
    return { circuit, summary: summarise(circuit.file) };
  },
  compile: ({ json, id }, onProgress) => compileCircuit(parseCircuitFile(json), { id, onProgress }),
  inspect: async ({ design, original }) =>
    (await import('../../circuit/edit/inspect')).inspect(design, original),
  check: (files) => files.map(previewOrRefusal),
};

/** Replies with plain data, because an error loses its class on the way out of a worker. */
export async function perform<Kind extends keyof Jobs>(
  job: Job<Kind>,
  reply: (it: Reply) => void,
): Promise<void> {
  try {
    const output = await WORK[job.kind](job.input, (share) => reply({ kind: 'progress', share }));
    reply({ kind: 'done', output });
  } catch (error) {
    if (error instanceof BadInput) reply({ kind: 'refused', fact: error.fact });
    else reply({ kind: 'failed', cause: String(error) });
  }
}
