import { message } from '../formats/message';
import { showKeepingOffer } from '../menus/saves/offer';
import type { Persistence } from '../platform/storage/persist';
import { Updates } from '../platform/updates';
import { t } from '../text';
import type { App } from './app';

const OFFER = message('save.update.ready');
/** A first visit stores the game once it has been on one page, or in one race, for this long. */
const SETTLED_MILLISECONDS = 4000;
const COUNTDOWN_POLL_MILLISECONDS = 500;

/** Chooses the moments to store the game, to offer its update, and to ask that the saves be kept. */
export class Upkeep {
  private readonly updates = Updates.open(() => this.offerUpdate());
  private offered = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: Pick<App, 'game' | 'menus' | 'saves'>,
    private readonly persistence: Persistence,
  ) {}

  /** Call once the first show is on. */
  start(): void {
    // Hiding is the last chance of a short visit, and showing may follow days in the background.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden || this.betweenRaces) void this.updates?.check();
    });
    this.pageChanged();
  }

  pageChanged(): void {
    const { menus } = this.app;
    this.offerUpdate();
    if (!this.updates?.installed) this.storeAfter(SETTLED_MILLISECONDS);
    else if (this.betweenRaces) void this.updates.check();
    void this.persistence.arriveAt(menus.page, (offer) => showKeepingOffer(menus, offer));
  }

  /** A paused race, with or without the settings over it, is still a race. */
  private get betweenRaces(): boolean {
    const { menus, game } = this.app;
    return menus.page === 'results' || (menus.page !== null && game.show?.role === 'backdrop');
  }

  /** Never during the start lights, so that nothing on the way to GO shares the connection. */
  private storeAfter(milliseconds: number): void {
    const { game, menus } = this.app;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const tick = game.show?.clock.race.world.clock.tick ?? 0;
      const starting = game.show?.role === 'played' && menus.page === null && tick < 0;
      if (starting) this.storeAfter(COUNTDOWN_POLL_MILLISECONDS);
      else void this.updates?.check();
    }, milliseconds);
  }

  private offerUpdate(): void {
    const { menus, saves } = this.app;
    // A reload would lose whatever has not been saved.
    const safe = this.betweenRaces && saves.status.kind !== 'not-saving';
    const offered = safe && this.updates?.ready === true;
    if (offered === this.offered) return;
    this.offered = offered;
    if (offered)
      menus.notify(OFFER, { label: t('save.update.apply'), run: () => void this.update() });
    else menus.withdraw(OFFER);
  }

  private async update(): Promise<void> {
    const { game, saves } = this.app;
    // Leaving a Grand Prix round settles its table, which has to be written first.
    game.show?.leave?.();
    await saves.sync();
    this.updates?.apply();
  }
}
