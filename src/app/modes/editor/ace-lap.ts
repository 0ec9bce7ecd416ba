import type { CompiledCircuit } from '../../../circuit/compile';
import { drawRivals, formGrid } from '../../../race/field';
import { LiveRace } from '../../../race/live/live-race';
import { WatchedRace } from '../watched-race';

/** Between looks at the clock. */
const TICKS_PER_SLICE = 100;
const MILLISECONDS_PER_FRAME = 8;

/** An ace's flying lap in the starter car, driven a little in each frame. */
export class AceLap {
  readonly watched: WatchedRace;

  constructor(readonly circuit: CompiledCircuit) {
    const [ace] = drawRivals(1, 1, 'ace');
    const cars = formGrid(circuit, ace, []);
    const live = new LiveRace({ circuit, kind: 'time-attack', laps: 1, seed: 1, cars });
    this.watched = new WatchedRace(live, live.race.world.cars[0]);
  }

  get over(): boolean {
    return this.watched.race.over;
  }

  get seconds(): number | null {
    return this.over ? this.watched.race.report().cars[0].timeSeconds : null;
  }

  driveOn(): void {
    const until = performance.now() + MILLISECONDS_PER_FRAME;
    while (!this.over && performance.now() < until) {
      for (let i = 0; i < TICKS_PER_SLICE && !this.over; i++) this.watched.race.tick();
    }
  }
}
