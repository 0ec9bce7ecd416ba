import { wrap } from '../../systems/model/scalar';
import type { CompiledCircuit } from '../circuit/compile';
import type { Design, Draft } from '../circuit/edit/draft';
import type { Edit } from '../circuit/edit/edits';
import { historyOf, record, redo, undo, type History } from '../circuit/edit/history';
import type { Verdict } from '../circuit/edit/inspect';
import { loopMetres, traceOf, type Traced } from '../circuit/edit/trace';
import type { Stretch } from '../circuit/loop';
import type { Point } from '../circuit/spline';
import { Lens } from './board/lens';
import type { EditorHost } from './host';
import { KeptDraft } from './kept-draft';

/** How long a design must stand still before it is built. */
const REST_MILLISECONDS = 120;
const TRACE = { metres: 3, mostSteps: 2500 };

/** One sitting at one draft: its history, what is selected, and what the compiler makes of it. */
export class Session {
  readonly lens = new Lens();
  history: History;
  selection: Stretch | null = null;
  /** Whether the next point that is picked ends a stretch. */
  extending = false;
  /** What the finger has drawn so far, on the ground. */
  stroke: Point[] | null = null;
  /** Null until the present design has been built. */
  verdict: Verdict | null = null;
  /** Whether the view is still as it was framed, and so should follow the screen's size. */
  framed = true;

  private kept: KeptDraft;
  private saved: Design | null = null;
  /** The history from before the drag that is under way. */
  private held: History | null = null;
  private traced: { design: Design; road: Traced[] } | null = null;
  private building = new AbortController();
  private built: Promise<Verdict | null> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly host: EditorHost,
    draft: Draft,
  ) {
    this.kept = this.keep(draft);
    this.history = historyOf(draft.design);
    void this.build();
  }

  get design(): Design {
    return this.history.present;
  }

  get draftId(): string {
    return this.kept.draft.id;
  }

  /** The id in the player's list that the next save replaces. */
  get savedAs(): string | null {
    return this.kept.draft.savedAs;
  }

  /** Whether the design is as it was when it was saved in this sitting. */
  get isSaved(): boolean {
    return this.saved === this.design;
  }

  get circuit(): CompiledCircuit | null {
    return this.verdict?.kind === 'sound' ? this.verdict.circuit : null;
  }

  /** The centre line as it stands, whether or not it can be raced. */
  get road(): Traced[] {
    const { design } = this;
    if (this.traced?.design.knots !== design.knots) {
      const metres = Math.max(TRACE.metres, loopMetres(design.knots) / TRACE.mostSteps);
      this.traced = { design, road: traceOf(design.knots, metres) };
    }
    return this.traced.road;
  }

  /** The panels listen. They are not told of each move of a drag. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(): void {
    for (const listener of this.listeners) listener();
    this.host.redraw();
  }

  open(draft: Draft): void {
    this.kept = this.keep(draft);
    this.history = historyOf(draft.design);
    this.selection = null;
    this.frame();
    this.settle();
  }

  frame(): void {
    this.lens.frame(this.road);
    this.framed = true;
    this.host.redraw();
  }

  select(selection: Stretch | null): void {
    this.selection = selection;
    this.extending = false;
    this.tell();
  }

  /** Selects from the present selection to a knot, the shorter way round. */
  extendTo(knot: number): void {
    if (!this.selection) return this.select({ from: knot, count: 1 });
    const total = this.design.knots.length;
    const { from, count } = this.selection;
    const onwards = { from, count: wrap(knot - from, total) + 1 };
    const backwards = { from: knot, count: wrap(from + count - 1 - knot, total) + 1 };
    this.select(onwards.count <= backwards.count ? onwards : backwards);
  }

  /** Makes one step that can be undone. Returns whether it changed anything. */
  edit(edit: Edit, selection = this.selection): boolean {
    const history = record(this.history, edit);
    if (history === this.history) return false;
    this.history = history;
    this.selection = selection;
    this.commit();
    return true;
  }

  /** Shows the outcome of a drag so far. Each call replaces the last, until `release`. */
  drag(edit: Edit): void {
    this.held ??= this.history;
    this.history = record(this.held, edit);
    this.unbuild();
    this.host.redraw();
  }

  release(keep = true): void {
    const { held } = this;
    if (!held) return;
    if (!keep) this.history = held;
    this.held = null;
    if (this.history === held) this.settle();
    else this.commit();
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  markSaved(savedAs: string): void {
    this.saved = this.design;
    this.kept.change({ design: this.design, savedAs });
    this.tell();
  }

  /** The verdict on the present design, without waiting for it to rest. Null if it changes first. */
  build(): Promise<Verdict | null> {
    if (this.design.knots.length === 0) return Promise.resolve(null);
    const { signal } = this.building;
    return (this.built ??= this.host.inspect(this, signal).then((verdict) => {
      if (signal.aborted) return null;
      this.verdict = verdict;
      this.tell();
      return verdict;
    }));
  }

  close(): void {
    this.release();
    this.unbuild();
  }

  private travel(step: (history: History) => History): void {
    this.release();
    const { design } = this;
    this.history = step(this.history);
    if (this.design === design) return;
    if (this.design.knots.length !== design.knots.length) this.selection = null;
    if (this.framed || design.knots.length === 0 || this.design.knots.length === 0) this.frame();
    this.commit();
  }

  private commit(): void {
    this.kept.change({ design: this.design });
    this.settle();
  }

  private keep(draft: Draft): KeptDraft {
    return new KeptDraft(this.host.drafts, draft, () => this.tell());
  }

  private settle(): void {
    this.unbuild();
    this.extending = false;
    this.timer = setTimeout(() => void this.build(), REST_MILLISECONDS);
    this.tell();
  }

  private unbuild(): void {
    clearTimeout(this.timer);
    this.building.abort();
    this.building = new AbortController();
    this.built = null;
    this.verdict = null;
  }
}
