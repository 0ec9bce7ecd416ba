import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { wrapAngle } from '../../systems/model/trig';
import { Passes } from './passes';
import { tickAt } from './scripts';

export interface Hit {
  at: number;
  speed: number;
  /** Impulse / mass. */
  deltaV: number;
  added: number;
}

export interface TracePoint {
  at: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  slip: number;
}

const PASS_CHECK_TICKS = 12;

export const tracePoint = ({ chassis, clock }: RaceWorld, car: number): TracePoint => ({
  at: Math.max(0, clock.tick) / TICKS_PER_SECOND,
  x: chassis.x[car],
  y: chassis.y[car],
  heading: wrapAngle(chassis.heading[car]),
  speed: chassis.speed[car],
  slip: Math.abs(chassis.slip[car]),
});

/** The history that a report needs and the components do not keep. Lists are indexed by car. */
export class RaceRecord {
  readonly hits: Hit[][] = [];
  readonly traces: TracePoint[][] = [];
  readonly passes: Passes;
  private samples = 0;

  constructor(
    private readonly world: RaceWorld,
    readonly traceHz: number | undefined,
  ) {
    this.passes = new Passes(world);
    for (const car of world.cars) {
      this.hits[car] = [];
      this.traces[car] = [];
    }
  }

  /** Call after each tick, with the index of the first event that it added. */
  observe(firstEvent: number): void {
    const { world, traceHz } = this;
    const { events, clock } = world;
    let checkPasses = clock.tick % PASS_CHECK_TICKS === 0;
    for (let i = firstEvent; i < events.length; i++) {
      const event = events[i];
      if (event.kind === 'recovery') this.passes.recovered(event.car);
      if (event.kind === 'finish') checkPasses = true;
      if (event.kind === 'contact' && event.verdict.counted) {
        const { at, speed, deltaV } = event;
        this.hits[event.contact.car].push({ at, speed, deltaV, added: event.verdict.added });
      }
    }
    if (checkPasses) this.passes.update();
    if (traceHz && clock.tick >= tickAt(this.samples / traceHz)) {
      this.samples++;
      for (const car of world.cars) this.traces[car].push(tracePoint(world, car));
    }
  }
}
