import type { CompiledCircuit } from '../../circuit/compile';
import type { CircuitFile } from '../../circuit/file';
import type { Choices, Draft, Imported, Preview } from '../../circuit/import/draft';
import type { CircuitSummary } from '../../circuit/summary';

/** What the menus can do with imported circuits. A fault in a file rejects with BadInput. */
export interface CircuitLibrary {
  /** How far the circuit of a race that is about to start has been built, from 0 to 1. */
  readonly building: number | null;
  holds(id: string): boolean;
  /** Of a reversed or generated circuit. It is worked out in the background, and the menus redrawn. */
  describe(id: string): CircuitSummary | undefined;
  load(id: string): Promise<CompiledCircuit>;
  pick(): Promise<File | null>;
  read(file: File, signal: AbortSignal): Promise<Imported>;
  preview(draft: Draft, choices: Choices, signal: AbortSignal): Promise<Preview>;
  add(
    draft: Draft,
    choices: Choices,
    watch: { onProgress(share: number): void; signal: AbortSignal },
  ): Promise<CircuitSummary>;
  download(id: string): Promise<void>;
  saveFile(file: CircuitFile): void;
  remove(id: string): void;
}
