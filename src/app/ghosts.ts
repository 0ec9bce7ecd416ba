import type { Message } from '../formats/message';
import type { MenuAction } from '../menus';
import { openGhosts } from '../platform/storage/transfer';
import { recordAt } from '../profile/records/records';
import { CHALLENGE_FRAGMENT, type Ghost } from '../race/ghost/ghost';
import { GhostPacer } from '../race/ghost/pacer';
import { GhostRecorder } from '../race/ghost/recorder';
import type { Race } from '../race/race';
import { t } from '../text';
import type { App } from './app';
import { onDemand } from './on-demand';
import type { Show } from './show';

/** A friend's lap, and the line that the HUD shows while it is raced. */
export interface Challenge {
  ghost: Ghost;
  objective: Message;
}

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
  /** The lap that was the circuit's record when it was last looked at. */
  private own: Ghost | null = null;

  /** A friend's `challenge` is chased in place of the player's own ghost, and is never kept. */
  constructor(
    private readonly app: App,
    private readonly race: Race,
    private readonly challenge: Challenge | null,
  ) {
    this.recorder = new GhostRecorder(race);
    if (challenge) this.chase(challenge.ghost);
    const seconds = this.recordSeconds;
    if (seconds === null) return;
    void onDemand(app, openGhosts(app.saves.shelf), async (store) =>
      this.adopt(await store.find(race.setup.circuit.key, seconds)),
    );
  }

  get objective(): Message | null {
    return this.challenge?.objective ?? null;
  }

  get actions(): MenuAction[] {
    const { app, own, race } = this;
    if (own?.lapSeconds !== this.recordSeconds) return [];
    const run = (): void =>
      void onDemand(app, import('./ghosts-challenge'), ({ offerChallenge }) =>
        offerChallenge(app, own, race.setup.circuit),
      );
    return [{ label: t('save.ghost.challenge'), run }];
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
    void onDemand(app, openGhosts(app.saves.shelf), async (store) => {
      // That write brings in any record that another tab has set.
      await recorded;
      if (best.lapSeconds === this.recordSeconds) await store.keep(race.setup.circuit, best);
    });
  }

  private get recordSeconds(): number | null {
    return recordAt(this.app.saves.profile, this.race.setup.circuit.key).bestLapSeconds;
  }

  /** Returns whether it is the record's lap, and new here. */
  private adopt(ghost: Ghost | null): boolean {
    const { own, race } = this;
    if (ghost?.lapSeconds !== this.recordSeconds || ghost === own) return false;
    this.own = ghost;
    // After the line, the difference shown stays the one to the ghost that was raced.
    if (!this.challenge && !race.world.checkpoint.finished[race.player]) this.chase(ghost);
    return true;
  }

  private chase(ghost: Ghost): void {
    const { kind, circuit } = this.race.setup;
    if (kind !== 'race') this.pacer = new GhostPacer(ghost, circuit);
  }
}
