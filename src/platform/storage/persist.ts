import type { Keeping, KeepingOffer } from '../../profile/save/keeping';
import { hasProgress } from '../../profile/save/replaced';
import type { Installer } from '../install';
import { OFFERS } from './keys';
import type { Saves } from './saves';

/** A player who goes from race to race never sees the main page, and hears at this finish instead. */
const FINISHES_BEFORE_INTERRUPTING = 3;

/** Firefox asks the player in turn. */
async function askForPersistence(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Plain http has no storage manager, and a sandboxed frame has no storage.
    return false;
  }
}

/** Asks the browser to keep the save, and chooses the one moment to tell the player of a refusal. */
export class Persistence implements Keeping {
  atRisk = false;
  private asked: Promise<void> | null = null;
  private arrivals = 0;
  private readonly offered = new Set<KeepingOffer>();

  constructor(
    private readonly saves: Saves,
    private readonly installer: Pick<Installer, 'way' | 'isApart' | 'prompt'>,
  ) {}

  get installs(): Keeping['installs'] {
    return this.installer.way;
  }

  async install(): Promise<void> {
    await this.installer.prompt();
    await this.ask();
  }

  /** Call with each page that opens, null being a race. `show` takes null to withdraw an offer. */
  async arriveAt(page: string | null, show: (offer: KeepingOffer | null) => void): Promise<void> {
    const arrival = ++this.arrivals;
    // An offer stays on the page where it was made. Profile has it for good.
    show(null);
    if (page === null) return;
    const offer = await this.offerAt(page);
    if (!offer || this.offered.has(offer)) return;
    const { shelf } = this.saves;
    const { failedReads } = shelf;
    const isNew = (await shelf.get(OFFERS + offer)) === null && shelf.failedReads === failedReads;
    if (!isNew || arrival !== this.arrivals) return;
    this.offered.add(offer);
    show(offer);
    await shelf.set(OFFERS + offer, true);
  }

  private async offerAt(page: string): Promise<KeepingOffer | null> {
    const { saves, installer } = this;
    if (!saves.known) return null;
    if (!hasProgress(saves.profile))
      return installer.isApart && page === 'main' ? 'carry-over' : null;
    // Not on a visit's first page, where Firefox's question would meet a player who has done nothing.
    if (page === 'results' || page === 'profile') this.asked ??= this.ask();
    await this.asked;
    const isLate = saves.profile.totals.finishes >= FINISHES_BEFORE_INTERRUPTING;
    const isCalm = page === 'main' || (page === 'results' && isLate);
    // Safari does not clear an installed app's storage after seven days.
    return this.atRisk && isCalm && !installer.isApart ? 'protect' : null;
  }

  private async ask(): Promise<void> {
    this.atRisk = !(await askForPersistence());
    // Only so that whatever shows the risk is drawn again.
    void this.saves.sync();
  }
}
