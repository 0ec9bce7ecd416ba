import { BadInput } from '../formats/bad-input';
import { list, parseWith, Text } from '../formats/schema';
import { isNewerGhostCode, readGhostCode, writeGhostCode } from '../race/ghost/code';
import type { Ghost } from '../race/ghost/ghost';
import type { CircuitReference } from '../circuit/reference';
import type { Shelf } from './storage/shelf';

const PREFIX = 'ghost/';

const Codes = list(Text);

function ghostIn(stored: unknown, key: string): Ghost | null {
  if (typeof stored !== 'string') return null;
  try {
    const { ghost, circuit } = readGhostCode('The ghost', stored);
    return circuit.key === key ? ghost : null;
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}

/** The player's best lap on each circuit, by the circuit's key. */
export class GhostStore {
  constructor(private readonly shelf: Shelf) {}

  /** Null where there is none that can be read. */
  async best(key: string): Promise<Ghost | null> {
    return ghostIn(await this.shelf.get(PREFIX + key), key);
  }

  /**
   * Keeps a lap unless a faster one is kept. One that `isRecord` is kept even so, since the faster
   * ghost then belongs to a profile that has been reset or replaced.
   */
  async offer({ id, key }: CircuitReference, ghost: Ghost, isRecord = false): Promise<void> {
    const stored = await this.shelf.get(PREFIX + key);
    if (typeof stored === 'string' && isNewerGhostCode(stored)) return;
    if (!isRecord && (ghostIn(stored, key)?.lapSeconds ?? Infinity) <= ghost.lapSeconds) return;
    await this.shelf.set(PREFIX + key, writeGhostCode({ ghost, circuit: { id, key } }));
  }

  /** For an exported save. */
  async collect(): Promise<unknown[]> {
    const keys = await this.shelf.keys(PREFIX);
    const stored = await Promise.all(keys.map((key) => this.shelf.get(key)));
    return stored.filter((code, i) => ghostIn(code, keys[i].slice(PREFIX.length)));
  }

  /** Checks an imported save's ghosts, and returns the way to merge them with those kept. */
  prepare(json: unknown): () => Promise<void> {
    const laps = parseWith("The save's list of ghosts", Codes, json).map((code, i) =>
      readGhostCode(`Ghost ${i + 1} of the save`, code),
    );
    return async () => {
      for (const { circuit, ghost } of laps) await this.offer(circuit, ghost);
    };
  }
}
