export type Page =
  | 'main'
  | 'quick-race'
  | 'career'
  | 'championships'
  | 'challenges'
  | 'garage'
  | 'results'
  | 'pause'
  | 'settings'
  | 'profile';

interface Navigation {
  /** The open page last, after those that Back leads to. Empty during a race. */
  trail: readonly Page[];
  /** The trail from which the race was started. */
  origin: readonly Page[];
}

export type NavigationEvent =
  | { kind: 'open'; page: Page }
  | { kind: 'back' }
  | { kind: 'close' }
  /** Leaves the race, for a page or else for its origin. */
  | { kind: 'quit'; to?: Page };

/** What the game has to do about a step. `exit` is a Back that the menus have no use for. */
export type Effect = 'pause' | 'resume' | 'quit' | 'exit' | null;

export const CLOSED: Navigation = { trail: [], origin: ['main'] };

/** A trail begins with one of these. */
const ROOTS: readonly Page[] = ['main', 'pause', 'results'];

export const pageOf = ({ trail }: Navigation): Page | null => trail.at(-1) ?? null;

/** How many presses of Back in a row lead to the main page. From a race, two pause and resume it. */
export function stepsBack({ trail, origin }: Navigation): number {
  if (trail.length === 0) return 2;
  return trail.length - 1 + (trail[0] === 'main' ? 0 : origin.length);
}

function leadingTo(page: Page, trail: readonly Page[]): readonly Page[] {
  if (ROOTS.includes(page)) return [page];
  if (trail.includes(page)) return trail.slice(0, trail.indexOf(page) + 1);
  return trail.length > 0 ? [...trail, page] : ['main', page];
}

function back(state: Navigation): [Navigation, Effect] {
  switch (pageOf(state)) {
    case null:
      return [state, 'pause'];
    case 'main':
      return [state, 'exit'];
    case 'pause':
      return [{ ...state, trail: [] }, 'resume'];
    case 'results':
      return navigate(state, { kind: 'quit' });
    default:
      return [{ ...state, trail: state.trail.slice(0, -1) }, null];
  }
}

export function navigate(state: Navigation, event: NavigationEvent): [Navigation, Effect] {
  const { trail, origin } = state;
  switch (event.kind) {
    case 'open':
      return [{ origin, trail: leadingTo(event.page, trail) }, null];
    case 'close':
      return [{ trail: [], origin: trail[0] === 'main' ? trail : origin }, null];
    case 'quit':
      return [{ origin, trail: event.to ? leadingTo(event.to, []) : origin }, 'quit'];
    case 'back':
      return back(state);
  }
}
