import type { Backend } from './backend';

export const ANSWER_MS = 4000;

export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';
}

export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer('Storage did not answer.')), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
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
