// localforage's own IndexedDB driver gives way to localStorage after one failed open, and stays
// broken until a reload after one failed reconnect. This one keeps its layout, and starts afresh.

import { ANSWER_MS, within } from './deadline';

const STORE = 'keyvaluepairs';

function open(name: string, version?: number): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = (event) => {
      // Firefox would otherwise report it as an uncaught error.
      event.preventDefault();
      reject(request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close();
      if (database.objectStoreNames.contains(STORE)) return resolve(database);
      // localforage makes the database and its store in two steps, and a visit may end between them.
      database.close();
      resolve(open(name, database.version + 1));
    };
  });
}

type Ask<Value> = (store: IDBObjectStore) => IDBRequest<Value>;

const transact = <Value>(
  database: IDBDatabase,
  mode: IDBTransactionMode,
  ask: Ask<Value>,
): Promise<Value> =>
  new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    transaction.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });

/** A connection that is given up at any failure, so that no failure outlasts its cause. */
class Connection {
  private database: IDBDatabase | null = null;
  private opening: Promise<IDBDatabase> | null = null;

  constructor(private readonly name: string) {}

  /** A phone closes connections in the background, so a prompt failure gets a second try at once. */
  async run<Value>(mode: IDBTransactionMode, ask: Ask<Value>): Promise<Value> {
    try {
      return await this.attempt(mode, ask);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      return this.attempt(mode, ask);
    }
  }

  private async attempt<Value>(mode: IDBTransactionMode, ask: Ask<Value>): Promise<Value> {
    const database = this.database ?? (await this.connect());
    try {
      return await within(ANSWER_MS, transact(database, mode, ask));
    } catch (error) {
      if (this.database === database) this.database = null;
      database.close();
      throw error;
    }
  }

  private connect(): Promise<IDBDatabase> {
    // An open that answers too late for this call still serves the next.
    const adopt = (database: IDBDatabase): IDBDatabase => {
      if (this.database) database.close();
      return (this.database ??= database);
    };
    return (this.opening ??= within(ANSWER_MS, open(this.name).then(adopt)).finally(() => {
      this.opening = null;
    }));
  }
}

/** False only where the browser has none. One that is forbidden or failing may yet come back. */
export function hasIndexedDb(): boolean {
  try {
    return Boolean(globalThis.indexedDB);
  } catch {
    return true;
  }
}

/**
 * Chromium keeps a large value in a file of its own, which a disk cleaner may delete. No retry brings
 * that back, so it reads as a damaged value, which is replaced like any other.
 */
function asDamage(error: unknown): string {
  if (error instanceof DOMException && error.name === 'NotReadableError') return error.message;
  throw error;
}

export function databaseDriver(name: string): LocalForageDriver {
  const connection = new Connection(name);
  const keys = async (): Promise<string[]> =>
    (await connection.run('readonly', (store) => store.getAllKeys())).map(String);
  const getItem = async <Value>(key: string): Promise<Value> =>
    (await connection.run('readonly', (store) => store.get(key)).catch(asDamage)) ?? null;
  return {
    _driver: 'reconnecting-indexeddb',
    _support: hasIndexedDb(),
    _initStorage: () => Promise.resolve(),
    getItem,
    keys,
    setItem: (key, value) =>
      connection.run('readwrite', (store) => store.put(value, key)).then(() => value),
    removeItem: (key) => connection.run('readwrite', (store) => store.delete(key)),
    // localforage accepts no driver without the rest.
    clear: () => connection.run('readwrite', (store) => store.clear()),
    length: async () => (await keys()).length,
    key: async (index) => (await keys())[index],
    async iterate<Value, Result>(visit: (value: Value, key: string, count: number) => Result) {
      for (const [i, key] of (await keys()).entries()) {
        const result = visit(await getItem(key), key, i + 1);
        if (result !== undefined) return result;
      }
      return undefined as Result;
    },
  };
}
