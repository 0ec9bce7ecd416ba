import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { awaitMigration } from '../../race/replay/migration/replies';

/** Turns a version 1 replay into version 2. The signal stops it, and it then rejects with the reason. */
export function migrateInWorker(
  bytes: Uint8Array,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array> {
  let worker: Worker | undefined;
  return awaitMigration((hear, fail) => {
    const missing = (): void => fail(new BadInput(message('failure.partMissing')));
    try {
      worker = new Worker(new URL('./migration-worker.ts', import.meta.url), { type: 'module' });
    } catch {
      // A sandboxed frame may not start one.
      return missing();
    }
    worker.addEventListener('message', ({ data }) => hear(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      missing();
    });
    signal.addEventListener('abort', () => fail(signal.reason));
    worker.postMessage(bytes);
  }, onProgress).finally(() => worker?.terminate());
}
