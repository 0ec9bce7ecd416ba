import { render, type ComponentChild } from 'preact';
import { message, type Wording } from '../formats/message';
import type { SeasonEntry } from '../profile/season/event';
import { slotOf } from '../profile/settings/bindings';
import { t } from '../text';
import { MenuController, toastId, type GamepadPress } from './controller';
import { linkedDay, today } from './daily/days';
import { stepsBack, type HostedPage, type Page } from './navigation';
import type { Lesson, MenuAction, MenuServices, ResultsView } from './services';
import { Shell } from './shell/shell';
import { focusFirst, moveFocus, pressFocused, showFocusRing } from './shell/focus';
import { listenToKeys } from './shell/keys';
import { trapPhoneBack } from './shell/phone-back';
import { hearCrowdedTaps, PressGuard } from './shell/presses';
import type { Offer } from './intents';
import { FIRST_PAGES, LATER_PAGES } from './shell/pages';
import './styles/index.css';

export type { MenuAction, MenuServices, Page, ResultsView };

export interface Menus {
  /** Null during a race. */
  readonly page: Page | null;
  /** The listener is told when that changes. */
  subscribe(listener: () => void): void;
  open(page: Exclude<Page, 'results' | 'pause' | 'coach' | HostedPage>): void;
  /** Opens a page of the present mode's own. */
  host(page: HostedPage, content: ComponentChild): void;
  /** Opens the daily race that a link's fragment names, or else today's. */
  openDay(fragment: string): void;
  close(): void;
  /** Closes them for a new mode, which takes the place of so many others, and remembers the page. */
  cover(replacing?: number): void;
  /** Goes back to the page that was last covered. */
  uncover(): void;
  showPause(offers: Offer[]): void;
  /** Returns `act`, made to do nothing once the player has gone from where they are now. */
  whileHere<Value>(act: (value: Value) => unknown): (value: Value) => unknown;
  /** Call it again, with the same summary, as rivals finish. */
  showResults(view: ResultsView): void;
  /** Enters a round of the season afresh, since a visit to the garage may have changed its rivals. */
  retryRound(entry: SeasonEntry): void;
  showCoach(lesson: Lesson): void;
  /** Call when a page opens by itself over a race, so that no late press of a pedal works it. */
  guard(): void;
  /** Steers the focus, for a gamepad. */
  move(press: GamepadPress): void;
  /** Shows a toast, during a race too. */
  notify(message: Wording, action?: MenuAction): void;
  /** Shows the player a fault in what they supplied. Any other error is ours, and is rethrown. */
  refuse(error: unknown): void;
  /** Removes the toast with that text, if it is shown. */
  withdraw(message: Wording): void;
  /** Shows controls over the race while no page is open, such as a replay's, for this mode. */
  setOverlay(content: ComponentChild): void;
  /** Shows a `Dialog` over the open page, until it is replaced by null or the page changes. */
  setDialog(content: ComponentChild): void;
  /** Redraws, after the list of circuits has changed. */
  refresh(): void;
}

export function mountMenus(host: HTMLElement, services: MenuServices): Menus {
  let drawnPage: Page | null = null;
  const guard = new PressGuard(
    host,
    (code) => slotOf(services.saves.profile.settings.bindings.keys, code) !== null,
  );
  hearCrowdedTaps(host);
  const draw = (): void => {
    render(<Shell menus={menus} />, host);
    if (menus.page !== drawnPage && (menus.page === null || menus.pages[menus.page])) {
      focusFirst(host, drawnPage);
      drawnPage = menus.page;
    }
    armPhoneBack();
  };
  const menus: MenuController = new MenuController(services, draw, { ...FIRST_PAGES }, LATER_PAGES);
  const armPhoneBack = trapPhoneBack(
    () => menus.back() !== 'exit',
    () => menus.dialogs.length + stepsBack(menus.navigation),
  );

  const move = (move: Exclude<GamepadPress, number>): void => {
    if (move === 'back') menus.back();
    else if (move === 'accept') pressFocused(host);
    else if (moveFocus(host, move)) services.playSound('move');
  };
  listenToKeys(() => menus.page !== null, move);

  let notice: string | null = null;
  const followSaves = (): void => {
    const latest = services.saves.notice;
    if (latest && latest !== notice)
      menus.notify(latest, { label: t('menu.ok'), run: () => undefined });
    else menus.redraw();
    notice = latest;
  };
  services.saves.subscribe(followSaves);
  // A notice may date from before the menus. The game has finished its wiring by then.
  queueMicrotask(followSaves);

  return {
    get page() {
      return menus.page;
    },
    subscribe: (listener) => void menus.listeners.push(listener),
    open: (page) => menus.open(page),
    host(page, content) {
      menus.overlay = content;
      // Coming back from another mode, the page is open already but has had nothing to focus.
      drawnPage = null;
      menus.open(page);
    },
    openDay(fragment) {
      const day = linkedDay(fragment);
      if (!day) menus.notify(message('daily.badLink'));
      menus.picks.set('daily', day ?? today());
      menus.open('daily');
    },
    cover: (replacing = 0) => void menus.go({ kind: 'cover', replacing }),
    uncover: () => void menus.go({ kind: 'uncover' }),
    showPause(offers) {
      menus.pauseOffers = offers;
      menus.open('pause');
    },
    whileHere(act) {
      const { navigation } = menus;
      return (value) => menus.navigation === navigation && act(value);
    },
    close: () => void menus.go({ kind: 'close' }),
    showResults(view) {
      const showing = menus.navigation.trail[0] === 'results';
      const { summary } = view;
      const isNew = menus.results?.summary !== summary && !showing;
      if (isNew && summary.kind === 'ranked' && summary.medal) services.playSound('medal');
      if (isNew) menus.picks.clear();
      menus.results = view;
      if (showing) menus.redraw();
      else {
        guard.raise();
        menus.open('results');
      }
    },
    // Whatever started the round has fetched this.
    retryRound: ({ event, session }) =>
      void import('./season/enter').then(({ enterRound }) => enterRound(menus, event, session)),
    showCoach(lesson) {
      menus.lesson = lesson;
      menus.open('coach');
    },
    move(press) {
      // Those two buttons also drive.
      if ((press === 'accept' || press === 'back') && guard.catches()) return;
      if (menus.dialogs.length === 0 && menus.onGamepad?.(press)) showFocusRing(host);
      else if (typeof press !== 'number') move(press);
    },
    guard: () => guard.raise(),
    notify: (message, action) => menus.notify(message, action),
    refuse: (error) => menus.refuse(error),
    withdraw(message) {
      const toast = menus.toasts.find((it) => it.id === toastId(message));
      if (toast) menus.dismiss(toast);
    },
    setOverlay(content) {
      menus.overlay = content;
      menus.redraw();
    },
    setDialog: (content) => menus.setDialog(content),
    refresh: menus.redraw,
  };
}
