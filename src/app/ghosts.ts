import type { MenuAction } from '../menus';
import type { GhostStore } from '../platform/ghosts';
import type { Shelf } from '../platform/storage/shelf';
import type { SaveSection } from '../platform/storage/transfer';
import { recordAt } from '../profile/records/records';
import { CHALLENGE_FRAGMENT, type Ghost } from '../race/ghost/ghost';
import { GhostPacer } from '../race/ghost/pacer';
import { GhostRecorder } from '../race/ghost/recorder';
import type { Race } from '../race/race';
import type { App } from './app';
import { fetched, onDemand } from './on-demand';
import type { Show } from './show';

/** A friend's lap, and the line that the HUD shows while it is raced. */
export interface Challenge {
  ghost: Ghost;
  objective: string;
}

/** The store brings the compressor with it, which a first race has no use for. */
const openStore = async (shelf: Shelf): Promise<GhostStore> =>
  new (await fetched(import('../platform/ghosts'))).GhostStore(shelf);

export const ghostSection = (shelf: Shelf): SaveSection => ({
  name: 'ghosts',
  collect: async () => (await openStore(shelf)).collect(),
  prepare: async (json) => (await openStore(shelf)).prepare(json),
});

/** Starts the challenge that the page's address carries, if it does. */
export async function followChallengeLink(app: App): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith(CHALLENGE_FRAGMENT)) return;
  await onDemand(app, import('./ghosts-challenge'), (it) => it.acceptChallenge(app, hash));
}

/** The ghosts of one played race: the one that is chased, and the player's own best lap. */
export class GhostChase {
  private readonly recorder: GhostRecorder;
  private pacer: GhostPacer | null = null;
  /** The player's best on this circuit, as far as is known yet. */
  private own: Ghost | null = null;

  /** A friend's `challenge` is chased in place of the player's own ghost, and is never kept. */
  constructor(
    private readonly app: App,
    private readonly race: Race,
    private readonly challenge: Challenge | null,
  ) {
    this.recorder = new GhostRecorder(race);
    if (challenge) this.chase(challenge.ghost);
    // A profile that has been reset has no record, and so no ghost.
    if (this.recordSeconds === null) return;
    void onDemand(app, openStore(app.saves.shelf), async (store) => {
      const stored = await store.best(race.setup.circuit.key);
      if (stored) this.adopt(stored);
    });
  }

  get objective(): string | null {
    return this.challenge?.objective ?? null;
  }

  get actions(): MenuAction[] {
    const { app, own, race } = this;
    if (!own) return [];
    const run = (): void =>
      void onDemand(app, import('./ghosts-challenge'), ({ offerChallenge }) =>
        offerChallenge(app, own, race.setup.circuit),
      );
    return [{ label: 'Challenge a friend', run }];
  }

  frame(alpha: number): Show['ghost'] {
    const { pacer, race } = this;
    return pacer && { pose: pacer.pose(race.world, alpha), delta: pacer.delta(race.world) };
  }

  /** Call when the race's laps go into the records, with the promise of that write. */
  keepBestLap(recorded: Promise<void>): void {
    const { app, race, recorder } = this;
    const { best } = recorder;
    if (!best || !this.adopt(best)) return;
    // That write brings in any record that another tab has set.
    void onDemand(app, openStore(app.saves.shelf), async (store) => {
      await recorded;
      await store.offer(race.setup.circuit, best, best.lapSeconds === this.recordSeconds);
    });
  }

  private get recordSeconds(): number | null {
    return recordAt(this.app.saves.profile, this.race.setup.circuit.key).bestLapSeconds;
  }

  /** Returns whether it is the player's best. */
  private adopt(ghost: Ghost): boolean {
    const { own, race } = this;
    if (own && own.lapSeconds <= ghost.lapSeconds && ghost.lapSeconds !== this.recordSeconds) {
      return false;
    }
    this.own = ghost;
    // After the line, the difference shown stays the one to the ghost that was raced.
    if (!this.challenge && !race.world.checkpoint.finished[race.player]) this.chase(ghost);
    return ghost !== own;
  }

  private chase(ghost: Ghost): void {
    const { kind, circuit } = this.race.setup;
    if (kind !== 'race') this.pacer = new GhostPacer(ghost, circuit);
  }
}
