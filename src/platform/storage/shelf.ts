import type { Backend } from './backend';
import { SHELF } from './keys';

/** From what is stored to what should be, null being nothing. It may be run more than once. */
type Edit = (stored: unknown) => unknown;

/** A value that takes no notice of what is stored needs no read. */
type Unwritten = { value: unknown } | { edits: Edit[] };

const resultOf = (unwritten: Unwritten, stored: unknown): unknown =>
  'value' in unwritten ? unwritten.value : unwritten.edits.reduce((it, edit) => edit(it), stored);

const isRemoval = (it: Unwritten): boolean => 'value' in it && it.value === null;

/**
 * JSON values kept beside the profile: ghosts, imported circuits, tuning. No call rejects or hangs.
 * A value that cannot be written is held in memory and retried, and the save status says so.
 */
export interface Shelf {
  /** Rises at each failed read, by which a caller can tell that it is missing something. */
  readonly failedReads: number;
  /** Null where there is none, or storage fails. What comes back still has to be validated. */
  get(key: string): Promise<unknown>;
  /** Resolves to whether storage holds the value yet. */
  set(key: string, value: unknown): Promise<boolean>;
  /** Edits whatever is stored when its turn comes, so that no other tab's write is lost. */
  update(key: string, edit: Edit): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  /** Whole keys, sorted. */
  keys(prefix: string): Promise<string[]>;
  /**
   * Hears whenever the shelf may be other than it last seemed, as after another tab's write or a
   * failure. `rewritten` are the keys that another tab has said it wrote.
   */
  watch(listener: (rewritten: readonly string[]) => void): void;
}

export class GuardedShelf implements Shelf {
  failedReads = 0;
  private readonly unwritten = new Map<string, Unwritten>();
  private readonly watchers = new Set<(rewritten: readonly string[]) => void>();

  constructor(
    private readonly backend: Backend,
    private readonly save: () => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get dirty(): boolean {
    return this.unwritten.size > 0;
  }

  async get(key: string): Promise<unknown> {
    const unwritten = this.unwritten.get(key);
    if (unwritten && 'value' in unwritten) return unwritten.value;
    const stored = await this.orElse(this.backend.get(SHELF + key), (strays) =>
      strays.get(SHELF + key),
    );
    return unwritten ? resultOf(unwritten, stored ?? null) : (stored ?? null);
  }

  set(key: string, value: unknown): Promise<boolean> {
    return this.enter(key, { value });
  }

  update(key: string, edit: Edit): Promise<boolean> {
    const earlier = this.unwritten.get(key) ?? { edits: [] };
    if ('value' in earlier) return this.set(key, edit(earlier.value));
    earlier.edits.push(edit);
    // Another object, so that a write now under way does not pass for this one.
    return this.enter(key, { ...earlier });
  }

  remove(key: string): Promise<boolean> {
    return this.set(key, null);
  }

  async keys(prefix: string): Promise<string[]> {
    // A write may land while the keys are being read.
    const before = [...this.unwritten];
    const stored = await this.orElse(this.backend.keys(), (strays) => [...strays.keys()]);
    const keys = new Set(
      stored.filter((key) => key.startsWith(SHELF)).map((key) => key.slice(SHELF.length)),
    );
    for (const [key, unwritten] of [...before, ...this.unwritten]) {
      if (isRemoval(unwritten)) keys.delete(key);
      else keys.add(key);
    }
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  watch(listener: (rewritten: readonly string[]) => void): void {
    this.watchers.add(listener);
  }

  tellWatchers(rewritten: readonly string[]): void {
    for (const watcher of this.watchers) watcher(rewritten);
  }

  /** Removals go first, as they may make room, and a value too large holds up no other. */
  async write(): Promise<void> {
    const failures: unknown[] = [];
    const entries = [...this.unwritten].sort(
      ([, a], [, b]) => Number(isRemoval(b)) - Number(isRemoval(a)),
    );
    const written: string[] = [];
    for (const [key, unwritten] of entries) {
      try {
        await this.writeOne(SHELF + key, unwritten);
        if (this.unwritten.get(key) === unwritten) this.unwritten.delete(key);
        written.push(key);
      } catch (error) {
        failures.push(error);
      }
    }
    if (written.length > 0) this.backend.announce(written);
    if (failures.length > 0) throw failures[0];
  }

  private async writeOne(key: string, unwritten: Unwritten): Promise<void> {
    const stored = 'edits' in unwritten ? await this.backend.get(key) : undefined;
    const value = resultOf(unwritten, stored);
    if (value === stored) return;
    await (value === null ? this.backend.remove(key) : this.backend.set(key, value));
  }

  private async enter(key: string, unwritten: Unwritten): Promise<boolean> {
    this.unwritten.set(key, unwritten);
    await this.save();
    return !this.unwritten.has(key);
  }

  /** Where the database never opens, the strays are all that the player has. */
  private async orElse<Value>(
    read: Promise<Value>,
    fallback: (strays: ReadonlyMap<string, unknown>) => Value,
  ): Promise<Value> {
    try {
      return await read;
    } catch (error) {
      this.failedReads++;
      this.onFailure(error);
      return fallback(this.backend.strays());
    }
  }
}
