import * as v from 'valibot';
import { TUNING_ENTRIES, type TuningChanges } from '../../components/tuning';
import { between } from '../formats/schema';
import { same } from '../profile/save/document';
import { realChanges, TUNING_VERSION, tuningDocument } from '../race/tuning-file';
import { TUNING } from './storage/keys';
import type { Shelf } from './storage/shelf';

const Stored = v.object({ version: v.number(), values: v.record(v.string(), v.unknown()) });

/** Null for a newer game's, which are neither used nor written over. */
function valuesIn(stored: unknown): Record<string, unknown> | null {
  if (!v.is(Stored, stored)) return {};
  return stored.version > TUNING_VERSION ? null : stored.values;
}

/** An update may drop an entry or narrow its range, and that must not cost the other values. */
const stillValid = (values: Record<string, unknown>): TuningChanges =>
  Object.fromEntries(
    TUNING_ENTRIES.filter(({ name, min, max }) => v.is(between(min, max), values[name])).map(
      ({ name }) => [name, values[name]],
    ),
  );

/** The tuner's changed values, shared by all tabs. They are no part of the profile or of a save. */
export class TuningStore {
  /** Another object after each change, here or in another tab. */
  changes: TuningChanges = {};
  /** Resolves once storage has answered, or failed. */
  readonly loaded: Promise<void>;
  /** Counts the changes made here, so that a read from before one is not believed. */
  private edits = 0;

  constructor(private readonly shelf: Shelf) {
    this.loaded = this.reread();
    shelf.watch(() => void this.reread());
  }

  /** Stores only the values that differ from `changes`, and so leaves another tab's alone. */
  async set(changes: TuningChanges): Promise<void> {
    const before: Record<string, unknown> = this.changes;
    const after: Record<string, unknown> = (this.changes = realChanges(changes));
    this.edits++;
    const isEdited = ([name]: [string, unknown]): boolean => before[name] !== after[name];
    await this.shelf.update(TUNING, (stored) => {
      const values = valuesIn(stored);
      if (!values) return stored;
      const kept = Object.entries(values).filter((entry) => !isEdited(entry));
      const edited = Object.entries(after).filter(isEdited);
      return { ...tuningDocument({}), values: Object.fromEntries([...kept, ...edited]) };
    });
  }

  private async reread(): Promise<void> {
    const { edits, shelf } = this;
    const { failedReads } = shelf;
    const values = valuesIn(await shelf.get(TUNING));
    if (!values || edits !== this.edits || failedReads !== shelf.failedReads) return;
    const changes = realChanges(stillValid(values));
    if (!same(changes, this.changes)) this.changes = changes;
  }
}
