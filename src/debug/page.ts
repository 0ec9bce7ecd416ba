import type { Subject } from './host';

/** One tab of the panel. */
export interface Page {
  title: string;
  view: HTMLElement;
  /** Called several times a second while the tab is showing. `car` is the one chosen. */
  refresh?(subject: Subject, car: number): void;
}

/** Shows how a task ended: its message if it has one, or the BadInput that it rejects with. */
export type Report = (task: Promise<string | null>) => void;
