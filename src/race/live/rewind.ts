import { TICKS_PER_SECOND } from '../../../components/clock';
import { LONGEST_FRAME_SECONDS } from './frame-clock';
import type { LiveRace } from './live-race';

const MOST_SECONDS = 10;
/** Race seconds undone per second held: gentle at first, for a short way, and then quicker. */
const SPEED = { first: 1, gain: 1.5, most: 3 };

const lapOf = (splits: readonly number[]): number => splits.at(-1) ?? Infinity;

/** Takes one driver's race back while they hold a control. The lap that they come to sets no record. */
export class Rewind {
  /** Nothing before this tick can be reached, however often the control is pressed. */
  private floor = 0;
  /** Null while the control is not held. `tick` is fractional. */
  private held: { tick: number; seconds: number; moved: boolean } | null = null;
  /** The driver's best lap, which going back over the line must not undo. */
  private bestSplits: readonly number[] = [];

  constructor(
    private readonly live: LiveRace,
    private readonly car: number,
  ) {}

  get active(): boolean {
    return this.held !== null;
  }

  /** How much further back the race can go, from 0 to 1. */
  get shareLeft(): number {
    return Math.max(0, this.live.race.now - this.floor) / (MOST_SECONDS * TICKS_PER_SECOND);
  }

  /** Call in each frame in which the control is held, instead of advancing the race. */
  hold(frameSeconds: number): void {
    const { live, car } = this;
    const { now, world } = live.race;
    this.floor = Math.max(this.floor, now - MOST_SECONDS * TICKS_PER_SECOND);
    if (lapOf(world.splits.best[car]) < lapOf(this.bestSplits))
      this.bestSplits = world.splits.best[car];
    const held = (this.held ??= { tick: now, seconds: 0, moved: false });
    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    const speed = Math.min(SPEED.most, SPEED.first + SPEED.gain * held.seconds);
    held.seconds += seconds;
    held.tick = Math.max(this.floor, held.tick - speed * seconds * TICKS_PER_SECOND);
    if (Math.ceil(held.tick) >= now) return;
    live.goTo(Math.ceil(held.tick));
    held.moved = true;
  }

  /** Call in each frame in which it is not. */
  release(): void {
    const { live, car, held, bestSplits } = this;
    this.held = null;
    if (held?.moved) live.send({ kind: 'rewound', car, bestSplits });
  }
}
