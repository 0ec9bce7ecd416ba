import localforage from 'localforage';
import type { Backend } from './backend';
import { databaseDriver, hasIndexedDb } from './database';

const DATABASE = 'late-apex';
/** How localforage names a key in localStorage. */
const LOCAL_PREFIX = `${DATABASE}/`;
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

/** Text that is not JSON comes back as it is, since it still has to be set aside. */
function readLocal(key: string): unknown {
  const text = localStorage.getItem(LOCAL_PREFIX + key);
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return text;
  }
}

function readStrays(): Map<string, unknown> {
  try {
    const keys = (hasIndexedDb() ? Object.keys(localStorage) : [])
      .filter((key) => key.startsWith(LOCAL_PREFIX))
      .map((key) => key.slice(LOCAL_PREFIX.length));
    return new Map(keys.map((key) => [key, readLocal(key)]));
  } catch {
    // Where localStorage is forbidden, nothing can have been left in it.
    return new Map();
  }
}

export function browserBackend(): Backend {
  const ours = databaseDriver(DATABASE);
  const driver = [ours._driver, localforage.LOCALSTORAGE];
  const opened = localforage
    .defineDriver(ours)
    .then(() => localforage.createInstance({ name: DATABASE, driver }));
  const channel = typeof BroadcastChannel === 'function' ? new BroadcastChannel(DATABASE) : null;
  return {
    get: async (key) =>
      (await opened).getItem(key).catch((error: unknown) => {
        if (error instanceof SyntaxError) return readLocal(key);
        throw error;
      }),
    set: async (key, value) => void (await (await opened).setItem(key, value)),
    remove: async (key) => (await opened).removeItem(key),
    keys: async () => (await opened).keys(),
    strays: readStrays,
    removeStray: (key) => localStorage.removeItem(LOCAL_PREFIX + key),
    exclusively: withLock,
    announce: (shelfKeys) => channel?.postMessage(shelfKeys),
    onAnnouncement(listener) {
      channel?.addEventListener('message', ({ data }) => listener(Array.isArray(data) ? data : []));
      // A tab that was frozen in the background has heard nothing.
      document.addEventListener('visibilitychange', () => listener([]));
    },
  };
}
