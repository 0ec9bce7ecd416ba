import { createContext, type ComponentChild, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import { BadInput } from '../formats/bad-input';
import type { CircuitSummary } from '../circuit/summary';
import { message, type Wording } from '../formats/message';
import type { Change } from '../profile/save/change';
import type { Entry } from '../profile/entry';
import type { Profile } from '../profile/profile';
import {
  CLOSED,
  navigate,
  pageOf,
  type Effect,
  type NavigationEvent,
  type Page,
} from './navigation';
import type { Lesson, MenuAction, MenuServices, ResultsView } from './services';
import type { Direction } from './shell/nearest';
import { say } from '../text';
import type { Offer } from './intents';

/** A move, or else the index of a button that the menus have no use for. */
export type GamepadPress = Direction | 'accept' | 'back' | number;

interface Toast {
  id: string;
  message: string;
  action?: MenuAction;
}

/** The same in every language. */
export const toastId = (wording: Wording): string => JSON.stringify(wording);

/** What a mode has handed to its pages. */
type Handed = Pick<MenuController, 'results' | 'lesson' | 'pauseOffers'>;

const TOAST_MS = 8000;
const MAX_TOASTS = 3;

/** The state of the menus, and what a page can do to it. */
export class MenuController {
  navigation = CLOSED;
  results: ResultsView | null = null;
  lesson: Lesson | null = null;
  pauseOffers: Offer[] = [];
  toasts: Toast[] = [];
  /** Drawn over the race while no page is open, until another mode runs. */
  overlay: ComponentChild = null;
  /** A dialog that the game, rather than a page, has opened. */
  dialog: ComponentChild = null;
  /** Lets a page open on what was last raced. */
  lastEntry: Entry | null = null;
  /** What each page remembers, such as the player's picks, until a finished race moves things on. */
  readonly picks = new Map<string, unknown>();
  /** What `useFetched` has asked for, by its source. */
  readonly fetched = new Map<unknown, unknown>();
  /** Told when another page opens, or the last one closes. */
  readonly listeners: (() => void)[] = [];
  /** The ways to close the open dialogs, innermost last. Back closes one before it leaves a page. */
  readonly dialogs: (() => void)[] = [];
  /** For a page with its own use for a gamepad. It hears first, and returns whether it used the press. */
  onGamepad: ((press: GamepadPress) => boolean) | null = null;

  /** For each covered mode, nearest last. */
  private readonly kept: Handed[] = [];

  constructor(
    readonly services: MenuServices,
    readonly redraw: () => void,
    /** Those that have come. */
    readonly pages: Partial<Record<Page, FunctionComponent>>,
    private readonly sources: Partial<Record<Page, () => Promise<FunctionComponent>>>,
  ) {}

  get page(): Page | null {
    return pageOf(this.navigation);
  }

  get profile(): Profile {
    return this.services.saves.profile;
  }

  circuit(id: string): CircuitSummary | undefined {
    const { circuits, library } = this.services;
    return circuits().find((circuit) => circuit.id === id) ?? library.describe(id);
  }

  change(change: Change): void {
    void this.services.saves.apply(change);
  }

  go(event: NavigationEvent): Effect {
    const before = this.page;
    const [navigation, effect] = navigate(this.navigation, event);
    this.navigation = navigation;
    if (event.kind === 'cover') {
      const { results, lesson, pauseOffers } = this;
      this.kept.push({ results, lesson, pauseOffers });
      this.kept.length = navigation.covered.length;
    } else if (event.kind === 'uncover') Object.assign(this, this.kept.pop());
    const changesMode = event.kind === 'cover' || event.kind === 'uncover';
    if (changesMode) this.overlay = null;
    if (changesMode || this.page !== before) this.dialog = null;
    this.redraw();
    if (this.page !== before) for (const listener of this.listeners) listener();
    if (effect && effect !== 'exit') this.services.send({ kind: effect });
    return effect;
  }

  /** A page that has to be fetched is blank until it comes, and is left if it does not. */
  open(page: Page): void {
    this.go({ kind: 'open', page });
    this.fetch(page).catch(() => {
      if (this.page === page) this.go({ kind: 'back' });
      this.notify(message('failure.partMissing'));
    });
  }

  async fetch(page: Page): Promise<void> {
    if (this.pages[page]) return;
    this.pages[page] = await this.sources[page]?.();
    this.redraw();
  }

  back(): Effect {
    const closeDialog = this.dialogs.at(-1);
    closeDialog?.();
    const effect = closeDialog ? null : this.go({ kind: 'back' });
    if (effect !== 'exit') this.services.playSound('back');
    return effect;
  }

  setDialog(content: ComponentChild): void {
    this.dialog = content;
    this.redraw();
  }

  start(entry: Entry): void {
    this.lastEntry = entry;
    this.clearForRace();
    this.services.send({ kind: 'start', entry });
  }

  /** Whatever is still shown was about the last screen, and would cover the start lights. */
  clearForRace(): void {
    this.toasts = this.toasts.filter(({ action }) => action);
  }

  /** A toast with an action waits for an answer. */
  notify(wording: Wording, action?: MenuAction): void {
    const toast = { id: toastId(wording), message: say(wording), action };
    const others = this.toasts.filter((other) => other.message !== toast.message);
    this.toasts = [...others, toast].slice(-MAX_TOASTS);
    if (!action) setTimeout(() => this.dismiss(toast), TOAST_MS);
    this.redraw();
  }

  refuse(error: unknown): void {
    if (!(error instanceof BadInput)) throw error;
    this.services.playSound('denied');
    this.notify(error.fact);
  }

  dismiss(toast: Toast): void {
    this.toasts = this.toasts.filter((other) => other !== toast);
    this.redraw();
  }
}

export const MenuContext = createContext<MenuController | null>(null);

export function useMenus(): MenuController {
  const menus = useContext(MenuContext);
  if (!menus) throw new Error('A page was drawn outside the menus.');
  return menus;
}
