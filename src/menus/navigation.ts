/** These belong to a mode, which fetches them and supplies what they show. */
export type HostedPage = 'editor' | 'shared' | 'room' | 'party';

export type Page =
  | 'main'
  | 'quick-race'
  | 'career'
  | 'season'
  | 'daily'
  | 'achievements'
  | 'championships'
  | 'challenges'
  | 'friends'
  | 'garage'
  | 'results'
  | 'coach'
  | 'pause'
  | 'settings'
  | HostedPage
  | 'profile';

/** The open page last, after those that Back leads to. Empty during a race. */
type Trail = readonly Page[];

interface Navigation {
  trail: Trail;
  /** Where the player was in each mode under the present one, nearest last. */
  covered: readonly Trail[];
}

export type NavigationEvent =
  | { kind: 'open'; page: Page }
  | { kind: 'back' }
  | { kind: 'close' }
  /** A mode opens, in place of so many others. */
  | { kind: 'cover'; replacing: number }
  | { kind: 'uncover' };

/** What a Back asks of the game. `exit` is one that neither has a use for. */
export type Effect = 'back' | 'resume' | 'quit' | 'exit' | null;

export const CLOSED: Navigation = { trail: [], covered: [] };

/** A trail begins with one of these. Back on it, or with no page open, is the game's to answer. */
const ROOTS: Readonly<Partial<Record<Page, Effect>>> = {
  main: 'exit',
  pause: 'resume',
  results: 'quit',
  editor: 'quit',
  shared: 'quit',
  room: 'back',
  party: 'quit',
};

export const pageOf = ({ trail }: Navigation): Page | null => trail.at(-1) ?? null;

/** How many presses of Back in a row lead to the main page. From a race, two pause and resume it. */
export function stepsBack({ trail, covered }: Navigation): number {
  if (trail.length === 0) return 2;
  return covered.reduce((sum, { length }) => sum + Math.max(1, length), trail.length - 1);
}

function leadingTo(page: Page, trail: Trail): Trail {
  if (page in ROOTS) return [page];
  if (trail.includes(page)) return trail.slice(0, trail.indexOf(page) + 1);
  return trail.length > 0 ? [...trail, page] : ['main', page];
}

export function navigate(state: Navigation, event: NavigationEvent): [Navigation, Effect] {
  const { trail, covered } = state;
  switch (event.kind) {
    case 'open':
      return [{ covered, trail: leadingTo(event.page, trail) }, null];
    case 'close':
      return [{ covered, trail: [] }, null];
    case 'cover': {
      const all = [...covered, trail];
      return [{ covered: all.slice(0, all.length - event.replacing), trail: [] }, null];
    }
    case 'uncover':
      return [{ covered: covered.slice(0, -1), trail: covered.at(-1) ?? [] }, null];
    case 'back': {
      const page = pageOf(state);
      const effect = page === null ? 'back' : ROOTS[page];
      return effect ? [state, effect] : [{ covered, trail: trail.slice(0, -1) }, null];
    }
  }
}
