/** The browser's storage and its means of sharing it between tabs. Any promise may fail or hang. */
export interface Backend {
  /** Null where nothing is stored. */
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  /** What version 1.0 stored in localStorage, by the same keys, when IndexedDB would not open. */
  strays(): ReadonlyMap<string, unknown>;
  removeStray(key: string): void;
  /** Runs a task while no other tab runs one, where the browser can promise that. */
  exclusively(task: () => Promise<void>): Promise<void>;
  /** Tells the other tabs of a write, and which of the shelf's keys it changed. */
  announce(shelfKeys: string[]): void;
  onAnnouncement(listener: (shelfKeys: string[]) => void): void;
}
