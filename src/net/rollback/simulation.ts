/** All that the server's authority and a client's prediction know of a race. */
export interface Simulation<Saved = unknown, Event = unknown> {
  readonly now: number;
  readonly over: boolean;
  /** Takes a word for each seat. */
  tick(words: readonly number[]): readonly Event[];
  save(): Saved;
  restore(saved: Saved): void;
  hash(): string;
}

/** A seat's word, from a tick on. */
export interface Change {
  tick: number;
  word: number;
}

/** Ticks that the server has run: what entered them, in order, and now and then what came of it. */
export interface Frame {
  from: number;
  to: number;
  changes: (Change & { seat: number })[];
  hash: string | null;
}
