import type { Backend } from './backend';

export const ANSWER_MS = 4000;
const STEP_MS = 250;

export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';
}

/** Counts its time in steps, so that a busy page spends one of them and is not taken for silence. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let left = milliseconds;
    const timer = setInterval(() => {
      if ((left -= STEP_MS) > 0) return;
      clearInterval(timer);
      reject(new NoAnswer('Storage did not answer.'));
    }, STEP_MS);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** The same storage, but a call that would hang fails instead. */
export const withDeadlines = (backend: Backend): Backend => ({
  ...backend,
  get: (key) => within(ANSWER_MS, backend.get(key)),
  set: (key, value) => within(ANSWER_MS, backend.set(key, value)),
  remove: (key) => within(ANSWER_MS, backend.remove(key)),
  keys: () => within(ANSWER_MS, backend.keys()),
});
