import { BARRIER } from '../../../../components/contacts';
import type { RaceEvent } from '../../../../components/events';
import type { Menus } from '../../../menus';
import type { Saves } from '../../../platform/storage/saves';
import { needsHelp } from '../../../profile/settings/help';
import { onDemand } from '../../on-demand';

interface Parts {
  saves: Pick<Saves, 'profile'>;
  menus: Pick<Menus, 'page' | 'setDialog' | 'refuse'>;
}

/** Counts a car's hits on the barriers, and offers help when its driver next stops, never mid-corner. */
export class HelpWatch {
  private hits = 0;
  private laps = 1;
  private offered = false;

  constructor(
    private readonly parts: Parts,
    private readonly car: number,
  ) {}

  note(events: readonly RaceEvent[]): void {
    for (const event of events) {
      if (event.kind === 'lap' && event.car === this.car) this.laps++;
      if (event.kind === 'finish' && event.car === this.car) this.laps--;
      if (event.kind !== 'contact' || !event.verdict.counted) continue;
      if (event.contact.car === this.car && event.contact.other === BARRIER) this.hits++;
    }
  }

  offerIfDue(): void {
    const { menus, saves } = this.parts;
    const { page } = menus;
    if (this.offered || (page !== 'pause' && page !== 'results')) return;
    if (!needsHelp(saves.profile, this.hits, this.laps)) return;
    this.offered = true;
    void onDemand(menus, import('../../../menus/help/offer'), ({ offerHelp }) => {
      if (menus.page === page) offerHelp(menus);
    });
  }
}
