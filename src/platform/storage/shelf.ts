import type { Backend } from './backend';

const PREFIX = 'shelf/';

/**
 * JSON values kept beside the profile: ghosts, imported circuits, tuning. No call rejects or hangs.
 * A value that cannot be written is held in memory and retried, and the save status says so.
 */
export interface Shelf {
  /** Null where there is none, or storage fails. What comes back still has to be validated. */
  get(key: string): Promise<unknown>;
  /** Resolves to whether storage holds the value yet. */
  set(key: string, value: unknown): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  /** Whole keys, sorted. */
  keys(prefix: string): Promise<string[]>;
}

export class GuardedShelf implements Shelf {
  /** Null is a removal. */
  private readonly unwritten = new Map<string, unknown>();
  /** Counts failed reads, so that an export can tell that it is missing something. */
  failedReads = 0;

  constructor(
    private readonly backend: Backend,
    private readonly save: () => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get dirty(): boolean {
    return this.unwritten.size > 0;
  }

  async get(key: string): Promise<unknown> {
    if (this.unwritten.has(key)) return this.unwritten.get(key);
    return this.orElse(this.backend.get(PREFIX + key), null);
  }

  async set(key: string, value: unknown): Promise<boolean> {
    this.unwritten.set(key, value);
    await this.save();
    return !this.unwritten.has(key);
  }

  remove(key: string): Promise<boolean> {
    return this.set(key, null);
  }

  async keys(prefix: string): Promise<string[]> {
    // A write may land while the keys are being read.
    const before = [...this.unwritten];
    const stored = await this.orElse(this.backend.keys(), []);
    const keys = new Set(
      stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
    );
    for (const [key, value] of [...before, ...this.unwritten]) {
      if (value === null) keys.delete(key);
      else keys.add(key);
    }
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  /** Removals go first, as they may make room, and a value too large holds up no other. */
  async write(): Promise<void> {
    const failures: unknown[] = [];
    const entries = [...this.unwritten].sort(
      ([, a], [, b]) => Number(b === null) - Number(a === null),
    );
    for (const [key, value] of entries) {
      try {
        await (value === null
          ? this.backend.remove(PREFIX + key)
          : this.backend.set(PREFIX + key, value));
        if (this.unwritten.get(key) === value) this.unwritten.delete(key);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  private async orElse<Value>(read: Promise<Value>, fallback: Value): Promise<Value> {
    try {
      return await read;
    } catch (error) {
      this.failedReads++;
      this.onFailure(error);
      return fallback;
    }
  }
}
