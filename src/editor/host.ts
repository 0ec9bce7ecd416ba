import type { CompiledCircuit } from '../circuit/compile';
import type { Draft } from '../circuit/edit/draft';
import type { Verdict } from '../circuit/edit/inspect';
import type { CircuitFile } from '../circuit/file';

/** All that the editor can ask of the game. */
export interface EditorHost {
  drafts: {
    /** The last edited comes first. */
    list(): Promise<Draft[]>;
    /** `seenAt` is the `editedAt` that the change was made to. Another tab's work is not written over. */
    put(draft: Draft, seenAt: number, onOvertaken: () => void): void;
    remove(id: string): void;
  };
  /** Null once the signal has stopped it. */
  inspect(draft: Pick<Draft, 'design' | 'savedAs'>, signal: AbortSignal): Promise<Verdict | null>;
  /** Rejects with BadInput for an id that it does not know. */
  fileOf(id: string): Promise<CircuitFile>;
  /** An ace's flying lap of the circuit last built, once it has been driven. */
  aceSeconds(): number | null;
  /** Puts a circuit in the player's list, in place of another. */
  keep(circuit: CompiledCircuit, replacing: string | null): void;
  testDrive(circuit: CompiledCircuit): void;
  /** Asks for a frame, as the game draws none while it stands still. */
  redraw(): void;
}
