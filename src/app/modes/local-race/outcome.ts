import type { Menus, ResultsView } from '../../../menus';
import { RESULTS_STEPS } from '../../../menus/services';
import type { Saves } from '../../../platform/storage/saves';
import { finalOrderOf } from '../../../profile/finish/from-race';
import type { Race } from '../../../race/race';
import { classification } from '../../../race/result';
import { runToEnd } from '../../../race/run';

/** Time to enjoy the finish before the results cover it. */
const FLOURISH_SECONDS = 1.8;
/** The rest of the field is simulated this many car-ticks a frame, which is about 2 ms. */
const SLICE_CAR_TICKS = 1200;

export interface OutcomeParts {
  saves: Pick<Saves, 'apply'>;
  menus: Pick<Menus, 'showResults'>;
}

/** All that follows the player's finish: a moment's flourish, the rest of the field, and the results. */
export class Outcome {
  stage: 'flourish' | 'rivals-racing' | 'complete' = 'flourish';
  private flourishLeft = FLOURISH_SECONDS;
  private frames = 0;

  constructor(
    private readonly parts: OutcomeParts,
    private readonly race: Race,
    private readonly finish: Pick<ResultsView, 'entry' | 'result'>,
    private readonly summary: ResultsView['summary'],
    private readonly extras: () => Pick<ResultsView, 'offers' | 'attack'>,
  ) {}

  pass(seconds: number): void {
    if (this.stage !== 'flourish' || (this.flourishLeft -= seconds) > 0) return;
    this.stage = 'rivals-racing';
    this.showResults();
  }

  /** Call in each frame while the rivals are racing, instead of advancing the race. */
  hurryRivals(): void {
    const { race } = this;
    let news = false;
    // While the results unfold, a frame has enough to do.
    const slice = this.frames++ <= RESULTS_STEPS ? 1 : SLICE_CAR_TICKS;
    for (let left = slice; left > 0 && !race.over; left -= race.world.cars.length) {
      news = race.tick().some(({ kind }) => kind === 'finish') || news;
    }
    if (race.over) this.complete();
    if (race.over || news) this.showResults();
  }

  /** A championship table needs the rivals' real places, even if nobody stays to see them. */
  abandon(): void {
    if (this.stage === 'complete' || this.finish.entry?.kind !== 'grand-prix') return;
    runToEnd(this.race);
    this.complete();
  }

  private complete(): void {
    this.stage = 'complete';
    const { entry } = this.finish;
    const order = entry && this.summary.kind === 'ranked' && finalOrderOf(this.race, entry);
    if (order) void this.parts.saves.apply(order);
  }

  private showResults(): void {
    const { race, finish, summary } = this;
    this.parts.menus.showResults({
      entry: finish.entry,
      circuitName: race.setup.circuit.name,
      cars: classification(race.world),
      result: finish.result,
      summary,
      ...this.extras(),
    });
  }
}
