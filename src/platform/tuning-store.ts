import * as v from 'valibot';
import { TUNING_ENTRIES, type TuningChanges } from '../../components/tuning';
import { between } from '../formats/schema';
import { realChanges, TUNING_VERSION, tuningDocument } from '../race/tuning-file';
import type { Shelf } from './storage/shelf';

const KEY = 'tuning';

const Stored = v.object({ version: v.number(), values: v.record(v.string(), v.unknown()) });

/** An update may drop an entry or narrow its range, and that must not cost the other values. */
const stillValid = (values: Record<string, unknown>): TuningChanges =>
  Object.fromEntries(
    TUNING_ENTRIES.filter(({ name, min, max }) => v.is(between(min, max), values[name])).map(
      ({ name }) => [name, values[name]],
    ),
  );

/** The tuner's changed values. They are kept apart from the profile, and are no part of a save. */
export class TuningStore {
  /** Another object after each change. */
  changes: TuningChanges = {};
  /** Resolves once storage has answered, or failed. */
  readonly loaded: Promise<void>;
  private touched = false;
  private storedByNewerGame = false;

  constructor(private readonly shelf: Shelf) {
    this.loaded = shelf.get(KEY).then((stored) => {
      if (!v.is(Stored, stored)) return;
      this.storedByNewerGame = stored.version > TUNING_VERSION;
      if (this.storedByNewerGame || this.touched) return;
      this.changes = realChanges(stillValid(stored.values));
    });
  }

  async set(changes: TuningChanges): Promise<void> {
    this.touched = true;
    this.changes = realChanges(changes);
    await this.loaded;
    if (!this.storedByNewerGame) await this.shelf.set(KEY, tuningDocument(this.changes));
  }
}
