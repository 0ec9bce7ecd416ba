import type { Draft } from '../circuit/edit/draft';
import type { EditorHost } from './host';
import { draftOf } from './starts';

/** An open draft, stored at each change. If another tab has changed it too, this one goes on as a copy. */
export class KeptDraft {
  constructor(
    private readonly drafts: Pick<EditorHost['drafts'], 'put'>,
    public draft: Draft,
    private readonly onCopied: () => void,
  ) {}

  change(change: Partial<Pick<Draft, 'design' | 'savedAs'>>): void {
    const { id, editedAt } = this.draft;
    this.draft = { ...this.draft, ...change, editedAt: Date.now() };
    this.drafts.put(this.draft, editedAt, () => {
      if (this.draft.id !== id) return;
      this.draft = draftOf(this.draft.design);
      this.change({});
      this.onCopied();
    });
  }
}
