import { hypot } from '../../../systems/model/trig';
import { PLAIN } from '../atlas/sprites';
import { Patch } from '../geometry/patch';
import { MATT, Quads } from '../geometry/quads';
import type { Point, View } from '../geometry/view';
import { cellKey } from '../scenery/plots';

export const SKID_PAGES = 768;
export const MARKS_PER_PAGE = 32;
/** No mark is longer, so none reaches further than this from its page's square. */
export const LONGEST_MARK_METRES = 12;

const SQUARE_METRES = 24;
const HALF_WIDTH_METRES = 0.16;

interface Page {
  key: number;
  /** The middle of its square. */
  x: number;
  y: number;
  onDeck: boolean;
  readonly quads: Quads;
}

/**
 * Tyre marks, in a fixed pool of pages. A page holds marks from one square of ground, so only those
 * in view are drawn. Only when every page is in use is the oldest wiped.
 */
export class SkidMarks {
  private readonly pages: Page[] = Array.from({ length: SKID_PAGES }, () => ({
    key: NaN,
    x: 0,
    y: 0,
    onDeck: false,
    quads: new Quads(MARKS_PER_PAGE),
  }));
  /** The page that each square is filling. */
  private readonly open = new Map<number, Page>();
  private opened = 0;
  /** For each view, the pages on the ground round it. */
  private readonly near = new Map<View, { patch: Patch; pages: Page[] }>();

  clear(): void {
    this.near.clear();
    for (const page of this.pages) page.quads.clear();
    this.open.clear();
    this.opened = 0;
  }

  /** The colours are those of the mark's two ends. */
  add(from: Point, to: Point, fromColour: number, toColour: number, onDeck: boolean): void {
    const scale = HALF_WIDTH_METRES / hypot(to.x - from.x, to.y - from.y);
    const leftX = (from.y - to.y) * scale;
    const leftY = (to.x - from.x) * scale;
    const { quads } = this.pageAt(to, onDeck);
    const [texel] = PLAIN.texels;
    quads.vertex(from.x - leftX, from.y - leftY, 0, texel, fromColour, MATT);
    quads.vertex(to.x - leftX, to.y - leftY, 0, texel, toColour, MATT);
    quads.vertex(to.x + leftX, to.y + leftY, 0, texel, toColour, MATT);
    quads.vertex(from.x + leftX, from.y + leftY, 0, texel, fromColour, MATT);
  }

  draw(view: View, ground: Quads, deck: Quads): void {
    for (const { x, y, onDeck, quads } of this.pagesNear(view)) {
      if (view.sees(x, y, SQUARE_METRES)) (onDeck ? deck : ground).append(quads);
    }
  }

  private pagesNear(view: View): Page[] {
    const known = this.near.get(view);
    if (known?.patch.serves(view)) return known.pages;
    const patch = new Patch();
    patch.layOver(view, true);
    const pages = this.pages
      .slice(0, this.opened)
      .filter(({ x, y }) => view.sees(x, y, SQUARE_METRES + 2 * patch.margin));
    this.near.set(view, { patch, pages });
    return pages;
  }

  private pageAt({ x, y }: Point, onDeck: boolean): Page {
    const column = Math.floor(x / SQUARE_METRES);
    const row = Math.floor(y / SQUARE_METRES);
    const key = 2 * cellKey(column, row) + Number(onDeck);
    const current = this.open.get(key);
    if (current && current.quads.count < MARKS_PER_PAGE) return current;
    const page = this.pages[this.opened++ % SKID_PAGES];
    if (this.open.get(page.key) === page) this.open.delete(page.key);
    page.quads.clear();
    this.open.set(key, page);
    for (const { pages } of this.near.values()) if (!pages.includes(page)) pages.push(page);
    return Object.assign(page, {
      key,
      x: (column + 0.5) * SQUARE_METRES,
      y: (row + 0.5) * SQUARE_METRES,
      onDeck,
    });
  }
}
