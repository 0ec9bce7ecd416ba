import type { CircuitReference } from '../circuit/reference';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { list, parseWith, Text } from '../formats/schema';
import { timesIn, type Held } from '../profile/save/document';
import { readGhostCode, writeGhostCode, type GhostOnCircuit } from '../race/ghost/code';
import type { Ghost } from '../race/ghost/ghost';
import { ghostKey, GHOSTS } from './storage/keys';
import type { Collected, ShelfEntry } from './storage/section';
import type { Shelf } from './storage/shelf';

const Codes = list(Text);

function lapIn(stored: unknown): GhostOnCircuit | null {
  try {
    return typeof stored === 'string' ? readGhostCode('', stored) : null;
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}

/** The laps behind the records, of the profile in play and of those that can be restored. */
export class GhostStore {
  constructor(private readonly shelf: Shelf) {}

  /** The lap that set a record of that time on that circuit, or null. */
  async find(circuitKey: string, seconds: number): Promise<Ghost | null> {
    // Version 1.0 filed a ghost under its circuit alone, so the lap itself has to be asked.
    for (const key of await this.shelf.keys(GHOSTS + circuitKey)) {
      const lap = lapIn(await this.shelf.get(key));
      if (lap?.circuit.key === circuitKey && lap.ghost.lapSeconds === seconds) return lap.ghost;
    }
    return null;
  }

  /** Keeps a record's lap, for as long as any profile has that record. */
  async keep({ id, key }: CircuitReference, ghost: Ghost): Promise<void> {
    const code = writeGhostCode({ ghost, circuit: { id, key } });
    await this.shelf.set(ghostKey(key, ghost.lapSeconds), code);
  }

  /** For an exported save: the laps of that profile's records. */
  collect(entries: readonly ShelfEntry[], held: Held): Collected {
    const times = timesIn([held]);
    const laps = entries.map(([, code]) => lapIn(code));
    const own = entries.filter((_, i) => laps[i] && times.has(laps[i].ghost.lapSeconds));
    return {
      items: [...new Set(own.map(([, code]) => code))],
      unreadable: entries.filter((_, i) => !laps[i]),
    };
  }

  /** Checks an imported save's ghosts, and returns the way to keep those of its records. */
  prepare(items: unknown[], held: Held): () => Promise<void> {
    const times = timesIn([held]);
    const laps = parseWith(message('save.ghost.list'), Codes, items)
      .map((code, i) => readGhostCode(message('save.ghost.numbered', { number: i + 1 }), code))
      .filter(({ ghost }) => times.has(ghost.lapSeconds));
    return async () => {
      await Promise.all(laps.map(({ circuit, ghost }) => this.keep(circuit, ghost)));
    };
  }
}
