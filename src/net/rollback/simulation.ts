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

export interface SeatChange extends Change {
  seat: number;
}

/** Ticks that the server has run: what entered them, in order, and now and then what came of it. */
export interface Frame {
  from: number;
  to: number;
  /** Those from `to` on have come early. They are likely, and come again once they are certain. */
  changes: SeatChange[];
  hash: string | null;
}
