import { TICKS_PER_SECOND } from '../../../components/clock';
import { BadInput } from '../../formats/bad-input';
import { hashWorld } from '../hash';
import { Race } from '../race';
import type { Replay, Waymark } from './recorder';

/** Runs a replay forwards from its start. A step throws BadInput if the race has gone another way. */
export class Playback {
  readonly race: Race;
  private nextInput = 0;
  private nextWaymark = 0;

  constructor(readonly replay: Replay) {
    this.race = new Race(replay.setup);
    this.settle();
  }

  get tick(): number {
    return this.race.world.clock.tick;
  }

  get done(): boolean {
    return this.tick >= this.replay.end.tick;
  }

  step(): void {
    this.race.tick();
    this.settle();
  }

  /** Steps without keeping events, until a tick, the end, or `outOfTime` says so. */
  skipTo(tick: number, outOfTime?: () => boolean): void {
    while (this.tick < tick && !this.done) {
      this.step();
      this.race.world.events.length = 0;
      if (outOfTime?.()) return;
    }
  }

  private settle(): void {
    const { inputs, waymarks, end } = this.replay;
    if (waymarks[this.nextWaymark]?.tick === this.tick) this.check(waymarks[this.nextWaymark++]);
    while (inputs[this.nextInput]?.tick <= this.tick) this.race.apply(inputs[this.nextInput++]);
    if (this.done || this.race.over) this.check(end);
  }

  private check({ tick, hash }: Waymark): void {
    if (tick === this.tick && hashWorld(this.race.world) === hash) return;
    const seconds = Math.max(1, Math.ceil(this.tick / TICKS_PER_SECOND));
    throw new BadInput(
      `The replay was recorded with different physics, so it cannot be shown: the race goes another way within ${seconds} s.`,
    );
  }
}

export function playBack(replay: Replay): Race {
  const playback = new Playback(replay);
  playback.skipTo(Infinity);
  return playback.race;
}
