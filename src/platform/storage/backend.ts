import localforage from 'localforage';

const DATABASE = 'late-apex';

/** The browser's storage and its means of sharing it between tabs. Any call may fail or hang. */
export interface Backend {
  /** Null where nothing is stored. */
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  /** Runs a task while no other tab runs one, where the browser can promise that. */
  exclusively(task: () => Promise<void>): Promise<void>;
  /** Tells the other tabs that the profile has changed. */
  announce(): void;
  onAnnouncement(listener: () => void): void;
}

const LOCK_WAIT_MS = 10_000;

async function withLock(task: () => Promise<void>): Promise<void> {
  // Locks exist only on https and localhost, and a sandboxed frame is refused them.
  if (!globalThis.navigator?.locks) return task();
  let granted = false;
  try {
    await navigator.locks.request(DATABASE, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, () => {
      granted = true;
      return task();
    });
  } catch (error) {
    if (granted) throw error;
    // A frozen tab may hold the lock for ever. Saving without it is as safe as on plain http.
    await task();
  }
}

export function browserBackend(): Backend {
  const store = localforage.createInstance({ name: DATABASE });
  const channel = typeof BroadcastChannel === 'function' ? new BroadcastChannel(DATABASE) : null;
  return {
    get: (key) =>
      store.getItem(key).catch((error: unknown) => {
        // The localStorage fallback rejects text that is not JSON, which still has to be set aside.
        if (error instanceof SyntaxError) return localStorage.getItem(`${DATABASE}/${key}`);
        throw error;
      }),
    set: async (key, value) => void (await store.setItem(key, value)),
    remove: (key) => store.removeItem(key),
    keys: () => store.keys(),
    exclusively: withLock,
    announce: () => channel?.postMessage(null),
    onAnnouncement(listener) {
      channel?.addEventListener('message', listener);
      // A tab that was frozen in the background has heard nothing.
      document.addEventListener('visibilitychange', listener);
    },
  };
}
