import type { MenuAction, Menus, ResultsView } from '../menus';
import type { Saves } from '../platform/storage/saves';
import { entryRefusal } from '../profile/enter';
import type { Entry } from '../profile/entry';
import { settleFinish, type Finish } from '../profile/finish/finish';
import { finalOrderOf, finishOf, latestLapOf } from '../profile/finish/from-race';
import { objectiveLine } from '../profile/career/objective';
import { FrameClock } from '../race/frame-clock';
import { Race } from '../race/race';
import { classification } from '../race/result';
import { runToEnd } from '../race/run';
import type { RaceSetup } from '../race/setup';
import { say } from '../text';
import type { RaceExtras } from './race-extras';
import type { Show } from './show';

/** Time to enjoy the finish before the results cover it. */
const FLOURISH_SECONDS = 1.8;
/** The rest of the field is simulated this many car-ticks a frame, which is about 2 ms. */
const SLICE_CAR_TICKS = 1200;

const UNRANKED = {
  autopilot: { badge: 'AUTOPILOT', reason: "The autopilot's race earns nothing." },
  marked: { badge: 'TUNED: EARNS NOTHING', reason: 'A tuned race earns nothing.' },
};

interface Outcome extends Pick<ResultsView, 'result' | 'summary'> {
  stage: 'flourish' | 'rivals-racing' | 'complete';
  flourishLeft: number;
}

/** A race that the player entered, from its start lights to its results. */
export class PlayedRace implements Show {
  readonly role = 'played';
  clock: FrameClock;
  private extras: RaceExtras;
  private outcome: Outcome | null = null;

  constructor(
    readonly entry: Entry,
    private readonly makeSetup: () => RaceSetup,
    private readonly saves: Saves,
    private readonly menus: Menus,
    private readonly makeExtras: (race: Race) => RaceExtras,
  ) {
    this.clock = new FrameClock(new Race(makeSetup()));
    this.extras = makeExtras(this.race);
  }

  get badge(): string | null {
    return this.unranked?.badge ?? null;
  }

  get objective(): string | null {
    const line = this.extras.ghosts.objective ?? objectiveLine(this.entry, this.race.world);
    return line && say(line);
  }

  get ghost(): Show['ghost'] {
    return this.extras.ghosts.frame(this.clock.alpha);
  }

  get actions(): MenuAction[] {
    return this.extras.actions(this, () => this.outcome && this.showResults(this.outcome));
  }

  advance(seconds: number): boolean {
    const { outcome } = this;
    if (outcome?.stage === 'rivals-racing') {
      this.simulateSlice(outcome);
      return false;
    }
    this.clock.advance(seconds);
    if (!outcome) this.watchPlayer();
    else if (outcome.stage === 'flourish' && (outcome.flourishLeft -= seconds) <= 0) {
      outcome.stage = 'rivals-racing';
      this.showResults(outcome);
    }
    return true;
  }

  restart(): void {
    const refusal = this.outcome && entryRefusal(this.saves.profile, this.entry);
    if (refusal) return this.menus.notify(refusal);
    this.leave();
    this.outcome = null;
    this.clock = new FrameClock(new Race(this.makeSetup()));
    this.extras = this.makeExtras(this.race);
    this.menus.close();
  }

  leave(): void {
    // A championship table needs the rivals' real places, even if nobody stays to see them.
    if (this.outcome && this.outcome.stage !== 'complete' && this.entry.kind === 'grand-prix') {
      runToEnd(this.race);
      this.complete(this.outcome);
    }
  }

  private get race(): Race {
    return this.clock.race;
  }

  private get unranked(): { badge: string; reason: string } | null {
    if (this.race.marked) return UNRANKED.marked;
    return this.race.setup.cars[0].driver.kind === 'human' ? null : UNRANKED.autopilot;
  }

  private watchPlayer(): void {
    const { race, entry } = this;
    if (race.setup.kind === 'practice' && !this.unranked) {
      const lapped = race.world.events.some((event) => event.kind === 'lap');
      if (lapped) this.extras.ghosts.keepBestLap(this.saves.apply(latestLapOf(race)));
    }
    const finish = finishOf(race, entry);
    if (!finish) return;
    const summary = this.settle(finish);
    this.outcome = {
      result: finish.result,
      summary,
      stage: 'flourish',
      flourishLeft: FLOURISH_SECONDS,
    };
  }

  private settle(finish: Finish): ResultsView['summary'] {
    if (this.unranked) return { kind: 'unranked', reason: this.unranked.reason };
    const { summary } = settleFinish(this.saves.profile, finish);
    this.extras.ghosts.keepBestLap(this.saves.apply({ kind: 'finish', finish }));
    return summary;
  }

  private simulateSlice(outcome: Outcome): void {
    const { race } = this;
    const { cars, events } = race.world;
    for (let left = SLICE_CAR_TICKS; left > 0 && !race.over; left -= cars.length) race.tick();
    const finishes = events.splice(0).some((event) => event.kind === 'finish');
    if (race.over) this.complete(outcome);
    if (race.over || finishes) this.showResults(outcome);
  }

  private complete(outcome: Outcome): void {
    outcome.stage = 'complete';
    const order = outcome.summary.kind === 'ranked' && finalOrderOf(this.race, this.entry);
    if (order) void this.saves.apply(order);
  }

  private showResults({ result, summary }: Outcome): void {
    const { race, entry, actions } = this;
    const circuitName = race.setup.circuit.name;
    this.menus.showResults({
      entry,
      circuitName,
      cars: classification(race),
      result,
      summary,
      actions,
    });
  }
}
