export type MigrationReply =
  | { kind: 'progress'; share: number }
  | { kind: 'done'; file: Uint8Array }
  /** In the words of the game that wrote the file. */
  | { kind: 'refused'; cause: string };

/**
 * Runs a version 1 replay on the simulation that wrote it, and records it as version 2. Importing this
 * patches matter-js globally, so only a worker of its own may.
 */
export function migrate(bytes: Uint8Array, reply: (it: MigrationReply) => void): void;
