import type { ComponentChild } from 'preact';

/** A race, or a page, that a button leads on to. */
export interface Onward {
  title: string | undefined;
  go(): void;
}

/** What the results say of a kind of entry whose pages are fetched on demand. */
export interface Sequel {
  verdict: ComponentChild;
  /** In place of the podium and the classification, for a lap driven alone. */
  sheet: ComponentChild;
  next: Onward | null;
}
