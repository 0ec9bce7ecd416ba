export type SaveStatus =
  /** Storage holds everything. */
  | { kind: 'saved' }
  | { kind: 'saving' }
  /** It lasts, through the retries, until a write succeeds. The message is fit to show. */
  | { kind: 'not-saving'; message: string };
