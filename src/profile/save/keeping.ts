/** What can be done about a browser that will not promise to keep the save. */
export interface Keeping {
  /** Whether the browser has been asked, and has refused. */
  readonly atRisk: boolean;
  /**
   * `prompt`: the browser installs the game at a word, and the app shares its storage.
   * `by-hand`: the player adds it to the Home Screen or the Dock, where its storage starts empty.
   */
  readonly installs: 'prompt' | 'by-hand' | null;
  install(): Promise<void>;
}

/** `protect`: install, or keep a backup. `carry-over`: bring the browser's save into the app. */
export type KeepingOffer = 'protect' | 'carry-over';
