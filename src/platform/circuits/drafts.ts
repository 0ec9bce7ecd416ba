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

const stateOf = ({ id, editedAt }: Draft): string => `${id}/${editedAt}`;

/** The editor's drafts. One that no longer reads is left where it is, and not listed. */
export class DraftStore {
  /** The states of drafts that were opened or written here. A write may be run again over a later one. */
  private readonly known = new Set<string>();

  constructor(private readonly shelf: Shelf) {}

  /** The last edited comes first. */
  async list(): Promise<Draft[]> {
    const keys = await this.shelf.keys(DRAFTS);
    const stored = await Promise.all(keys.map((key) => this.shelf.get(key)));
    return stored.flatMap((it) => draftOrNull(it) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  /** Leaves a stored draft that has moved on since `seenAt`, and says so, perhaps more than once. */
  put(draft: Draft, seenAt: number, onOvertaken: () => void): void {
    this.known.add(stateOf({ ...draft, editedAt: seenAt })).add(stateOf(draft));
    void this.shelf.update(DRAFTS + draft.id, (stored) => {
      const found = draftOrNull(stored);
      if (stored === null || (found && this.known.has(stateOf(found)))) return writeDraft(draft);
      queueMicrotask(onOvertaken);
      return stored;
    });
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
