import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../components/clock';
import { BARRIER } from '../../../components/contacts';
import type { RaceEvent } from '../../../components/events';
import type { RaceInput } from '../../../components/inputs';
import type { LiveRace } from '../../race/live/live-race';

/** A slide is at least this many radians, at this many m/s, on the road. */
const SLIDE = { slip: 0.2, speed: 10 };

/** The longest that something has lasted without a break. */
class Streak {
  best = 0;
  private now = 0;

  step(holds: boolean, amount: number): void {
    this.now = holds ? this.now + amount : 0;
    this.best = Math.max(this.best, this.now);
  }
}

/** Notes what the end of a race no longer tells of how one car was driven. */
export class DrivingWatch {
  readonly slideSeconds = new Streak();
  readonly towSeconds = new Streak();
  readonly lapsLed = new Streak();
  touchedCar: boolean;
  touchedBarrier: boolean;
  usedNitro: boolean;
  trailedAtFinalLap = false;
  private ledThisLap = true;
  private wentBack = false;
  private lastTick: number;

  constructor(
    readonly live: LiveRace,
    readonly car: number,
  ) {
    this.lastTick = live.race.now;
    // What it did not see, it cannot vouch for.
    const late = live.race.now > TICKS_PER_SECOND;
    this.touchedCar = this.touchedBarrier = this.usedNitro = late;
    live.race.watchers.add((events, inputs) => this.note(events, inputs));
  }

  /** Whether the race ran once, forwards, under the game's own rules. */
  get fair(): boolean {
    return !this.live.marked && !this.wentBack;
  }

  private note(events: readonly RaceEvent[], inputs: readonly RaceInput[]): void {
    const { car } = this;
    const { now, world } = this.live.race;
    const { chassis, checkpoint, nitro } = world;
    this.wentBack ||= now <= this.lastTick || inputs.some(({ kind }) => kind === 'rewound');
    this.lastTick = now;
    if (checkpoint.finished[car] && checkpoint.timeSeconds[car] < (now - 1) * TICK_SECONDS) return;

    const sliding = Math.abs(chassis.slip[car]) > SLIDE.slip && !chassis.offRoad[car];
    this.slideSeconds.step(sliding && chassis.forwardSpeed[car] > SLIDE.speed, TICK_SECONDS);
    this.towSeconds.step(chassis.slipstream[car] > 0, TICK_SECONDS);
    this.usedNitro ||= nitro.burning[car] === 1;
    this.ledThisLap &&= checkpoint.place[car] === 1;
    for (const event of events) this.hear(event);
  }

  private hear(event: RaceEvent): void {
    const { car } = this;
    if (event.kind === 'contact' && event.contact.car === car) {
      if (event.contact.other === BARRIER) this.touchedBarrier = true;
      else this.touchedCar = true;
    } else if (event.kind === 'lap' && event.car === car) {
      this.lapsLed.step(this.ledThisLap, 1);
      this.ledThisLap = true;
    } else if (event.kind === 'final-lap' && event.car === car) {
      this.trailedAtFinalLap = this.live.race.world.checkpoint.place[car] > 1;
    }
  }
}
