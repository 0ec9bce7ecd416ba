import { BUILT_IN_IDS, compileBuiltIn, summariseBuiltIn } from '../circuit/built-in';
import type { CompiledCircuit } from '../circuit/compile';
import { parseCircuitFile } from '../circuit/file';
import { forwardId, isPublicId, isReversed, reversedId } from '../circuit/ids';
import { checkFileSize } from '../circuit/import/draft';
import { facing } from '../circuit/reverse';
import { summarise, type CircuitSummary } from '../circuit/summary';
import type { CircuitLibrary } from '../menus/import/library';
import { downloadCircuit } from '../platform/circuits/download';
import { runJob } from '../platform/circuits/run-job';
import { CircuitStore } from '../platform/circuits/store';
import { pickFile } from '../platform/files';
import type { Shelf } from '../platform/storage/shelf';
import type { SaveSection } from '../platform/storage/section';
import { bytesOf } from './chosen-file';

/** Every circuit that can be raced: the built-in ones, then the player's own. */
export interface Circuits {
  summaries(): readonly CircuitSummary[];
  /** Rejects with BadInput for an id that it does not know. */
  load(id: string): Promise<CompiledCircuit>;
  /** The listener is told when the list changes, and as an imported circuit is being built. */
  subscribe(listener: () => void): void;
  /** Whether the list has this shape, or the game can build it from its id. */
  has(circuit: CompiledCircuit): boolean;
  /** Adds one that came from elsewhere to the player's list. */
  keep(circuit: CompiledCircuit): void;
  library: CircuitLibrary;
  section: SaveSection;
}

/** Room for a Grand Prix and the race behind the menus. */
const CACHED_CIRCUITS = 5;

export function createCircuits(shelf: Shelf, compiled: CompiledCircuit): Circuits {
  const listeners: (() => void)[] = [];
  const onChange = (): void => listeners.forEach((listener) => listener());
  /** Least recently used first. */
  const cache = new Map([[compiled.id, Promise.resolve(compiled)]]);
  /** Undefined while it is being worked out. */
  const described = new Map<string, CircuitSummary | undefined>();
  let builtIn: CircuitSummary[] | undefined;
  let listed: CircuitSummary[] | undefined;
  let building: number | null = null;

  const store = new CircuitStore(shelf, (id) => {
    cache.delete(id);
    cache.delete(reversedId(id));
    described.delete(reversedId(id));
    listed = undefined;
    onChange();
  });

  function remember(id: string, circuit: Promise<CompiledCircuit>): Promise<CompiledCircuit> {
    cache.delete(id);
    cache.set(id, circuit);
    for (const stale of [...cache.keys()].slice(0, -CACHED_CIRCUITS)) cache.delete(stale);
    circuit.catch(() => cache.delete(id));
    return circuit;
  }

  function onProgress(share: number | null): void {
    building = share;
    onChange();
  }

  async function compile(id: string): Promise<CompiledCircuit> {
    if (BUILT_IN_IDS.includes(id)) return compileBuiltIn(id);
    const stored = isPublicId(id) ? null : await store.fileOf(forwardId(id));
    if (stored === null) return (await import('../circuit/by-id')).compileById(id);
    const json = isReversed(id) ? facing(id, parseCircuitFile(stored)) : stored;
    onProgress(0);
    return runJob('compile', { json, id }, { onProgress }).finally(() => onProgress(null));
  }

  const holds = (id: string): boolean => store.summaries.some((summary) => summary.id === id);
  const load = (id: string): Promise<CompiledCircuit> => remember(id, cache.get(id) ?? compile(id));

  async function describe(id: string): Promise<void> {
    described.set(id, undefined);
    // Each in a task of its own, so that a shelf of them does not hold up the page.
    await new Promise((resolve) => setTimeout(resolve));
    const file = isPublicId(id)
      ? (await import('../circuit/by-id')).fileById(id)
      : facing(id, parseCircuitFile(await store.fileOf(forwardId(id))));
    described.set(id, summarise(file, id));
    onChange();
  }

  const library: CircuitLibrary = {
    get building() {
      return building;
    },
    holds,
    describe(id) {
      const exists = isPublicId(id) || holds(forwardId(id));
      // Whoever goes on to race it is told what is wrong.
      if (exists && !described.has(id)) describe(id).catch(console.error);
      return described.get(id);
    },
    load,
    // No filter by type: phones grey out GPX and GeoJSON files, whose types they do not know.
    pick: () => pickFile(),
    read: async (file, signal) =>
      runJob(
        'read',
        { bytes: await bytesOf(file, checkFileSize), fileName: file.name },
        { signal },
      ),
    preview: ({ file }, choices, signal) => runJob('preview', { file, choices }, { signal }),
    async add({ file }, choices, watch) {
      const { circuit, summary } = await runJob('build', { file, choices }, watch);
      void store.put(summary, circuit.file);
      void remember(summary.id, Promise.resolve(circuit));
      return summary;
    },
    download: async (id) => downloadCircuit(parseCircuitFile(await store.fileOf(id))),
    saveFile: downloadCircuit,
    remove: (id) => void store.remove(id),
  };

  return {
    summaries() {
      builtIn ??= BUILT_IN_IDS.map(summariseBuiltIn);
      return (listed ??= [...builtIn, ...store.summaries]);
    },
    load,
    has: ({ id, key, builtIn }) => builtIn || holds(forwardId(id)) || holds(`custom-${key}`),
    keep({ file }) {
      void store.put(summarise(file), file);
    },
    subscribe: (listener) => void listeners.push(listener),
    library,
    section: store,
  };
}
