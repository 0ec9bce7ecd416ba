import type { Menus } from '../menus';
import type { Saves } from '../platform/storage/saves';
import { openGhosts } from '../platform/storage/transfer';
import { unclaimedIn } from '../profile/records/by-car';
import { onDemand } from './on-demand';

interface Parts {
  saves: Pick<Saves, 'profile' | 'shelf' | 'apply' | 'subscribe' | 'status'>;
  menus: Pick<Menus, 'page' | 'subscribe' | 'refuse'>;
}

/**
 * Gives each lap record of version 1.0 the car that its ghost shows. It waits until the player has
 * left the main page, so that a mere visit writes nothing.
 */
export function claimReleasedLaps({ saves, menus }: Parts): void {
  let asked: Saves['profile']['records'] | null = null;
  const claim = (): void => {
    const { records } = saves.profile;
    // An import's ghosts have all been stored by the time that it is saved.
    if (records === asked || menus.page === 'main' || saves.status.kind === 'saving') return;
    asked = records;
    for (const [key, record] of Object.entries(records)) {
      const seconds = unclaimedIn(record).lap?.seconds;
      if (seconds === undefined) continue;
      void onDemand(menus, openGhosts(saves.shelf), async (store) => {
        const ghost = await store.find(key, seconds);
        if (ghost) await saves.apply({ kind: 'claim-lap', key, seconds, model: ghost.model });
      });
    }
  };
  saves.subscribe(claim);
  menus.subscribe(claim);
  claim();
}
