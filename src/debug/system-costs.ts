import type { SystemName } from '../../systems/order';
import type { Race } from '../race/race';

/** A browser's clock moves in steps of up to a millisecond, so only a long average means anything. */
const WINDOW_TICKS = 600;
const FIRST_WINDOW_TICKS = 30;

/** Times each system of a race. `now` is a clock in milliseconds. */
export class SystemCosts {
  /** Microseconds a tick, in the order of the schedule. */
  averages: ReadonlyMap<SystemName, number> = new Map();
  private readonly totals = new Map<SystemName, number>();
  private ticks = 0;
  private mark = 0;

  constructor(private readonly now: () => number) {}

  /** Returns the way to stop. */
  attach(race: Race): () => void {
    const endTick = (): void => this.endTick();
    race.probe = (system) => {
      const now = this.now();
      this.totals.set(system, (this.totals.get(system) ?? 0) + now - this.mark);
      this.mark = now;
    };
    race.watchers.add(endTick);
    return () => {
      race.probe = undefined;
      race.watchers.delete(endTick);
    };
  }

  /** Call just before a run of ticks, so that the first system is not charged for the wait. */
  start(): void {
    this.mark = this.now();
  }

  private endTick(): void {
    if (++this.ticks >= (this.averages.size > 0 ? WINDOW_TICKS : FIRST_WINDOW_TICKS)) {
      const perTick = [...this.totals].map(
        ([name, ms]) => [name, (1000 * ms) / this.ticks] as const,
      );
      this.averages = new Map(perTick);
      this.totals.clear();
      this.ticks = 0;
    }
    this.start();
  }
}
