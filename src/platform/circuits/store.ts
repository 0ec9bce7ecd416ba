import type { CircuitFile } from '../../circuit/file';
import type { CircuitSummary } from '../../circuit/summary';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { CIRCUITS } from '../storage/keys';
import type { Collected, SaveSection, ShelfEntry } from '../storage/section';
import type { Shelf } from '../storage/shelf';
import type { Jobs } from './jobs';
import { runJob } from './run-job';

/** A browser can lose one large value for good, and asking for ever would look like a failure to save. */
const MOST_READS = 3;

const byName = (a: CircuitSummary, b: CircuitSummary): number =>
  a.name.localeCompare(b.name) || a.lengthMetres - b.lengthMetres;

const check = async (files: unknown[]): Promise<Jobs['check'][1]> =>
  files.length > 0 ? runJob('check', files) : [];

/**
 * The player's imported circuits, shared by all tabs. Only their files are stored: the rest is worked
 * out again. A stored file that no longer reads is left where it is, and not listed.
 */
export class CircuitStore implements SaveSection {
  readonly name = 'circuits';
  readonly prefix = CIRCUITS;
  /** Sorted by name, and replaced at each change. */
  summaries: readonly CircuitSummary[] = [];
  /** By id, how many more times to try reading a stored file: 0 once it is known. */
  private readonly readsLeft = new Map<string, number>();
  /** The ids put or removed here since the present look at storage began, which it must not undo. */
  private readonly edited = new Set<string>();
  private looking: Promise<void> = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: (id: string) => void,
  ) {
    const follow = (rewritten: readonly string[]): void => {
      this.looking = this.looking.then(() => this.look(rewritten)).catch(console.error);
    };
    shelf.watch(follow);
    follow([]);
  }

  /** Null if there is none. */
  fileOf(id: string): Promise<unknown> {
    return this.shelf.get(CIRCUITS + id);
  }

  async put(summary: CircuitSummary, file: CircuitFile): Promise<void> {
    const written = this.shelf.set(CIRCUITS + summary.id, file);
    this.edited.add(summary.id);
    this.list(summary.id, summary);
    await written;
  }

  async remove(id: string): Promise<void> {
    const written = this.shelf.remove(CIRCUITS + id);
    this.edited.add(id);
    this.list(id, null);
    await written;
  }

  async collect(entries: readonly ShelfEntry[]): Promise<Collected> {
    const checked = await check(entries.map(([, file]) => file));
    return {
      items: entries.filter((_, i) => 'summary' in checked[i]).map(([, file]) => file),
      unreadable: entries.filter((_, i) => !('summary' in checked[i])),
    };
  }

  async prepare(files: unknown[]): Promise<() => Promise<void>> {
    const summaries = (await check(files)).map((result, i) => {
      if ('summary' in result) return result.summary;
      throw new BadInput(message('save.badCircuit', { number: i + 1, problem: result }));
    });
    return async () => {
      await Promise.all(summaries.map((summary, i) => this.put(summary, files[i] as CircuitFile)));
    };
  }

  /** Null takes it off the list. */
  private list(id: string, summary: CircuitSummary | null): void {
    const others = this.summaries.filter((other) => other.id !== id);
    this.summaries = summary ? [...others, summary].sort(byName) : others;
    if (summary) this.readsLeft.set(id, 0);
    else this.readsLeft.delete(id);
    this.onChange(id);
  }

  /** Brings the list up to date with storage, reading only the files that are new or rewritten. */
  private async look(rewritten: readonly string[]): Promise<void> {
    const { shelf, readsLeft, edited } = this;
    const { failedReads } = shelf;
    edited.clear();
    const ids = (await shelf.keys(CIRCUITS)).map((key) => key.slice(CIRCUITS.length));
    const gone = [...readsLeft.keys()].filter((id) => !ids.includes(id) && !edited.has(id));
    if (shelf.failedReads === failedReads) for (const id of gone) this.list(id, null);

    const due = ids.filter((id) => readsLeft.get(id) !== 0 || rewritten.includes(CIRCUITS + id));
    const files = await Promise.all(due.map((id) => this.fileOf(id)));
    (await check(files)).forEach((result, i) => {
      const id = due[i];
      if (edited.has(id)) return;
      if ('summary' in result) this.list(id, { ...result.summary, id });
      else readsLeft.set(id, files[i] === null ? (readsLeft.get(id) || MOST_READS) - 1 : 0);
    });
  }
}
