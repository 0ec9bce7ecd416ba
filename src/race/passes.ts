import { TICKS_PER_SECOND } from '../../components/clock';
import { STORE_SIZE } from '../../components/store';
import type { RaceWorld } from '../../components/world';

const OPENING_TICKS = 10 * TICKS_PER_SECOND;
const HOLD_TICKS = 5 * TICKS_PER_SECOND;
/** After its hold, a recovered car is still losing places to the recovery for about this long. */
const RECOVERING_TICKS = 6 * TICKS_PER_SECOND;

/** Counts places gained and then held, leaving out the start and places gained through a recovery. */
export class Passes {
  /** For each ordered pair of cars, whether the first was last known to be ahead for good. */
  private readonly ahead = new Uint8Array(STORE_SIZE * STORE_SIZE);
  /** The tick since which the first has led against that order, or NaN. */
  private readonly gainedAt = new Float64Array(STORE_SIZE * STORE_SIZE).fill(NaN);
  private readonly recoveredAt = new Float64Array(STORE_SIZE).fill(-Infinity);
  readonly count = new Array<number>(STORE_SIZE).fill(0);

  constructor(private readonly world: RaceWorld) {}

  recovered(car: number): void {
    this.recoveredAt[car] = this.world.clock.tick;
  }

  update(): void {
    const { standings, clock, checkpoint } = this.world;
    for (let i = 0; i < standings.length; i++) {
      const car = standings[i];
      for (let j = i + 1; j < standings.length; j++) {
        const passed = standings[j];
        const pair = car * STORE_SIZE + passed;
        const reverse = passed * STORE_SIZE + car;
        this.gainedAt[reverse] = NaN;
        if (this.ahead[pair]) continue;
        if (Number.isNaN(this.gainedAt[pair])) this.gainedAt[pair] = clock.tick;

        const gainedAt = this.gainedAt[pair];
        const free =
          gainedAt <= OPENING_TICKS || this.recoveredAt[passed] > gainedAt - RECOVERING_TICKS;
        // A place that is carried over the finish line is held for good.
        if (!free && clock.tick - gainedAt < HOLD_TICKS && !checkpoint.finished[car]) continue;
        if (!free) this.count[car]++;
        this.ahead[pair] = 1;
        this.ahead[reverse] = 0;
      }
    }
  }
}
