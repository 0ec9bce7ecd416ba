import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import type { Job, Jobs, Reply } from './jobs';

export interface Watch {
  onProgress?(share: number): void;
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Null where the page may not start one, as in a sandboxed frame. */
function startWorker(): Worker | null {
  try {
    return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  } catch {
    return null;
  }
}

/** Each job has a worker to itself, since ending its worker is the only way to stop one. */
export function runJob<Kind extends keyof Jobs>(
  kind: Kind,
  input: Jobs[Kind][0],
  { onProgress, signal }: Watch = {},
): Promise<Jobs[Kind][1]> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  const job: Job<Kind> = { kind, input };
  const worker = startWorker();
  return new Promise<Jobs[Kind][1]>((resolve, reject) => {
    const hear = (reply: Reply): void => {
      if (reply.kind === 'progress') onProgress?.(reply.share);
      else if (reply.kind === 'done') resolve(reply.output as Jobs[Kind][1]);
      else reject(reply.kind === 'refused' ? new BadInput(reply.fact) : new Error(reply.cause));
    };
    const performInPage = (): void =>
      void import('./jobs').then(
        ({ perform }) => (signal?.aborted ? undefined : perform(job, hear)),
        () => reject(new BadInput(message('circuit.importerMissing'))),
      );
    signal?.addEventListener('abort', () => reject(signal.reason));
    if (!worker) return performInPage();
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => hear(data));
    worker.addEventListener('error', performInPage);
    worker.postMessage(job);
  }).finally(() => worker?.terminate());
}
