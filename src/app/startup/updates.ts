import { message } from '../../formats/message';
import { showKeepingOffer } from '../../menus/saves/offer';
import type { Persistence } from '../../platform/storage/persist';
import { Updates } from '../../platform/updates';
import { t } from '../../text';
import type { Menus } from '../../menus';
import type { Saves } from '../../platform/storage/saves';
import type { Game } from '../game';

const OFFER = message('save.update.ready');
/** A first visit stores the game once it has been on one page, or in one race, for this long. */
const SETTLED_MILLISECONDS = 4000;
const COUNTDOWN_POLL_MILLISECONDS = 500;

interface Parts {
  game: Game;
  menus: Menus;
  saves: Pick<Saves, 'readOnly' | 'status' | 'sync'>;
  persistence: Persistence;
}

/** Chooses the moments to store the game, to offer its update, and to ask that the saves be kept. */
export class Upkeep {
  private readonly updates = Updates.open(() => this.offerUpdate());
  private offered = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: Parts) {}

  /** Call once the game has begun. */
  start(): void {
    // Hiding is the last chance of a short visit, and showing may follow days in the background.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden || this.betweenRaces) void this.updates?.check();
    });
    this.parts.menus.subscribe(() => this.pageChanged());
    this.pageChanged();
  }

  private pageChanged(): void {
    const { menus, persistence } = this.parts;
    this.offerUpdate();
    if (!this.updates?.installed) this.storeAfter(SETTLED_MILLISECONDS);
    else if (this.betweenRaces) void this.updates.check();
    void persistence.arriveAt(menus.page, (offer) => showKeepingOffer(menus, offer));
  }

  /** A paused race, with or without the settings over it, is still a race. */
  private get betweenRaces(): boolean {
    const { menus, game } = this.parts;
    return menus.page !== null && game.mode.status.atEase;
  }

  /** Never during the start lights, so that nothing on the way to GO shares the connection. */
  private storeAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.parts.game.mode.status.starting) this.storeAfter(COUNTDOWN_POLL_MILLISECONDS);
      else void this.updates?.check();
    }, milliseconds);
  }

  private offerUpdate(): void {
    const { menus, saves } = this.parts;
    // A reload would lose whatever has not been saved. But a newer version's save needs just that.
    const safe = this.betweenRaces && (saves.status.kind !== 'not-saving' || saves.readOnly);
    const offered = safe && this.updates?.ready === true;
    if (offered === this.offered) return;
    this.offered = offered;
    if (offered)
      menus.notify(OFFER, { label: t('save.update.apply'), run: () => void this.update() });
    else menus.withdraw(OFFER);
  }

  private async update(): Promise<void> {
    const { game, saves } = this.parts;
    // Leaving a Grand Prix round settles its table, which has to be written first.
    game.pop();
    await saves.sync();
    this.updates?.apply();
  }
}
