import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { MigrationReply } from './version-1';

/** Resolves to the new file, once the worker that `start` sets going has replied with it. */
export const awaitMigration = (
  start: (hear: (reply: MigrationReply) => void, fail: (error: unknown) => void) => void,
  onProgress?: (share: number) => void,
): Promise<Uint8Array> =>
  new Promise((resolve, reject) =>
    start((reply) => {
      if (reply.kind === 'progress') onProgress?.(reply.share);
      else if (reply.kind === 'done') resolve(reply.file);
      else reject(new BadInput(message('replay.oldRefused', { cause: reply.cause })));
    }, reject),
  );
