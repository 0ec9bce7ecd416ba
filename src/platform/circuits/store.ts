import { BadInput } from '../../formats/bad-input';
import type { CircuitFile } from '../../circuit/file';
import type { CircuitSummary } from '../../circuit/summary';
import type { Shelf } from '../storage/shelf';
import type { SaveSection } from '../storage/transfer';
import { say } from '../../text';
import { runJob } from './run-job';

const PREFIX = 'circuit/';

const byName = (a: CircuitSummary, b: CircuitSummary): number =>
  a.name.localeCompare(b.name) || a.lengthMetres - b.lengthMetres;

/** The player's imported circuits. Only their files are stored: the rest is worked out again. */
export class CircuitStore implements SaveSection {
  readonly name = 'circuits';
  /** Sorted by name, and replaced at each change. */
  summaries: readonly CircuitSummary[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: (id: string | null) => void,
  ) {}

  async open(): Promise<void> {
    const found = (await this.readable()).map(({ summary }) => summary);
    if (found.length === 0) return;
    const unlisted = found.filter(({ id }) => !this.summaries.some((other) => other.id === id));
    this.summaries = [...this.summaries, ...unlisted].sort(byName);
    this.onChange(null);
  }

  /** Null if there is none. */
  fileOf(id: string): Promise<unknown> {
    return this.shelf.get(PREFIX + id);
  }

  async put(summary: CircuitSummary, file: CircuitFile): Promise<void> {
    this.summaries = [...this.without(summary.id), summary].sort(byName);
    const written = this.shelf.set(PREFIX + summary.id, file);
    this.onChange(summary.id);
    await written;
  }

  async remove(id: string): Promise<void> {
    this.summaries = this.without(id);
    const written = this.shelf.remove(PREFIX + id);
    this.onChange(id);
    await written;
  }

  async collect(): Promise<unknown[]> {
    return (await this.readable()).map(({ json }) => json);
  }

  async prepare(json: unknown): Promise<() => Promise<void>> {
    if (!Array.isArray(json)) throw new BadInput("The save's circuits must be a list.");
    const checked = json.length > 0 ? await runJob('check', json) : [];
    const summaries = checked.map((result, i) => {
      if ('summary' in result) return result.summary;
      throw new BadInput(`The save's circuit ${i + 1} is damaged. ${say(result)}`);
    });
    return async () => {
      await Promise.all(summaries.map((summary, i) => this.put(summary, json[i])));
    };
  }

  private without(id: string): CircuitSummary[] {
    return this.summaries.filter((summary) => summary.id !== id);
  }

  /** A stored file that no longer reads is left where it is, but neither listed nor exported. */
  private async readable(): Promise<{ summary: CircuitSummary; json: unknown }[]> {
    const ids = (await this.shelf.keys(PREFIX)).map((key) => key.slice(PREFIX.length));
    if (ids.length === 0) return [];
    const files = await Promise.all(ids.map((id) => this.fileOf(id)));
    return (await runJob('check', files)).flatMap((result, i) =>
      'key' in result ? [] : [{ summary: { ...result.summary, id: ids[i] }, json: files[i] }],
    );
  }
}
