import { parseDraft, writeDraft, type Draft } from '../../circuit/edit/draft';
import { BadInput } from '../../formats/bad-input';
import { DRAFTS } from '../storage/keys';
import type { Collected, ShelfEntry } from '../storage/section';
import type { Shelf } from '../storage/shelf';

function draftOrNull(json: unknown): Draft | null {
  try {
    return parseDraft(json);
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}

/** The editor's drafts. One that no longer reads is left where it is, and not listed. */
export class DraftStore {
  constructor(private readonly shelf: Shelf) {}

  /** The last edited comes first. */
  async list(): Promise<Draft[]> {
    const keys = await this.shelf.keys(DRAFTS);
    const stored = await Promise.all(keys.map((key) => this.shelf.get(key)));
    return stored.flatMap((it) => draftOrNull(it) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  put(draft: Draft): void {
    void this.shelf.set(DRAFTS + draft.id, writeDraft(draft));
  }

  remove(id: string): void {
    void this.shelf.remove(DRAFTS + id);
  }

  collect(entries: readonly ShelfEntry[]): Collected {
    return {
      items: entries.filter(([, it]) => draftOrNull(it)).map(([, it]) => it),
      unreadable: entries.filter(([, it]) => !draftOrNull(it)),
    };
  }

  /** An older copy of a draft does not undo the work that has been done on it here since. */
  prepare(items: unknown[]): () => Promise<void> {
    const drafts = items.map(parseDraft);
    const merge = (draft: Draft): Promise<boolean> =>
      this.shelf.update(DRAFTS + draft.id, (stored) => {
        const isOlder =
          stored === null || (draftOrNull(stored)?.editedAt ?? Infinity) < draft.editedAt;
        return isOlder ? writeDraft(draft) : stored;
      });
    return async () => void (await Promise.all(drafts.map(merge)));
  }
}
