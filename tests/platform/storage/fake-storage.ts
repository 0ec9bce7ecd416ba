import { Saves } from '../../../src/platform/storage/saves';
import { NEW_PROFILE } from '../../../src/profile/profile';
import { loadProfile } from '../../../src/profile/save/load';

export const FULL = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
export const BLOCKED = () => Promise.reject(new DOMException('Denied', 'SecurityError'));
export const HANGING = () => new Promise(() => {});

/** The change that puts a stored document in play. */
export const replacing = (document, cause = 'import', keepSettings = false) => ({
  kind: 'replace',
  by: loadProfile(document),
  cause,
  at: 0,
  keepSettings,
});

export const RESET = replacing(NEW_PROFILE, 'reset', true);

export const restoring = ({ save }, index = 0) =>
  replacing(save.replaced[index].document, 'restore', true);

/**
 * One browser's storage, shared by its tabs. Set `faults.get` or `faults.set` to replace a call.
 * `left` is what lies in localStorage.
 */
export function fakeStorage(initial = {}, { locks = true, left = {} } = {}) {
  const strays = new Map(Object.entries(left));
  const items = new Map(Object.entries(initial));
  const faults = {};
  const listeners = new Map();
  let lock = Promise.resolve();
  const write = async (key, value) => void items.set(key, structuredClone(value));

  function backend() {
    const tab = {
      get: async (key) => (faults.get ? faults.get(key) : structuredClone(items.get(key) ?? null)),
      set: (key, value) =>
        faults.set ? faults.set(key, () => write(key, value)) : write(key, value),
      remove: async (key) => void items.delete(key),
      keys: async () => (faults.get ? faults.get() : [...items.keys()]),
      strays: () => new Map(strays),
      removeStray: (key) => strays.delete(key),
      exclusively(task) {
        if (!listeners.has(tab)) return HANGING();
        if (!locks) return task();
        const turn = lock.then(task);
        lock = turn.catch(() => {});
        return turn;
      },
      announce: (keys) =>
        listeners.forEach((listener, other) => other !== tab && setTimeout(listener, 0, keys)),
      onAnnouncement: (listener) => listeners.set(tab, listener),
    };
    return tab;
  }

  async function openTab() {
    const tab = backend();
    const saves = new Saves(tab);
    await saves.sync();
    return Object.assign(saves, { close: () => listeners.delete(tab) });
  }

  return { items, strays, faults, backend, openTab };
}
