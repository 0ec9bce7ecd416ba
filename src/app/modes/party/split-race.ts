import { TICK_SECONDS } from '../../../../components/clock';
import { SplitMix } from '../../../audio/mix/split-mix';
import { message } from '../../../formats/message';
import { divideScreen, sidesOf } from '../../../layout/split';
import { peopleAreHome, timeLimit } from '../../../net/time-limit';
import type { Seating } from '../../../platform/input/seats/seating';
import { classification, type CarResult } from '../../../race/result';
import type { RaceSetup } from '../../../race/setup';
import { Viewpoint } from '../../../race/view/viewpoint';
import type { Inspection, Mode, Picture } from '../mode';
import { FLOURISH_SECONDS, SharedRace, type PartyParts } from './shared-race';

/** Once the people are home, the rivals are simulated this many car-ticks a frame. */
const SLICE_CAR_TICKS = 4000;
/** The count to the time limit is shown for its last so many seconds. */
const WARNING_SECONDS = 30;

export interface SplitHost {
  seating: Seating;
  restart(): void;
  finish(cars: CarResult[]): void;
}

/** One race, with a view for each of the first cars. */
export class SplitRace extends SharedRace implements Mode {
  readonly sharing: Seating;
  private readonly viewpoints: Viewpoint[];
  private readonly mix: SplitMix;
  private flourishLeft = FLOURISH_SECONDS;

  constructor(
    parts: PartyParts,
    setup: RaceSetup,
    private readonly host: SplitHost,
  ) {
    super(parts, setup);
    this.sharing = host.seating;
    const { world, viewpoint } = this.subject;
    this.viewpoints = host.seating.seats.map((_, seat) =>
      seat === 0 ? viewpoint : new Viewpoint(world, world.cars[seat]),
    );
    this.mix = new SplitMix(this.viewpoints, sidesOf(host.seating.seats.length));
  }

  get picture(): Picture {
    const { world } = this.subject;
    const left = Math.max(0, Math.ceil(this.secondsLeft));
    const warned = left <= WARNING_SECONDS && !peopleAreHome(world);
    const [first, ...others] = this.viewpoints.map((viewpoint, seat): Picture => {
      const key = viewpoint.hud.finished ? 'online.waitingForFinish' : 'online.timeLeft';
      const objective = warned ? message(key, { seconds: left }) : null;
      return {
        viewpoint,
        notes: { badge: world.entrants[viewpoint.car].name, objective },
        seat: { drives: true, rewind: null, device: this.sharing.seats[seat] },
      };
    });
    return { ...first, split: { others, divide: divideScreen, mix: this.mix } };
  }

  advance(seconds: number): boolean {
    const { live, viewpoints } = this;
    const { race, clock } = live;
    if (this.over && this.parts.menus.page !== null) return true;
    if (this.flourishLeft <= 0) return this.hurryRivals();
    viewpoints.forEach(({ car }, seat) => live.drive(car, this.sharing.seats[seat].command));
    live.advance(seconds);
    const events = this.subject.look();
    for (const other of viewpoints.slice(1)) other.update(events, clock.alpha, clock.interruption);
    if (peopleAreHome(race.world)) {
      this.over = true;
      this.flourishLeft -= seconds;
    } else if (this.secondsLeft <= 0) this.finish();
    return true;
  }

  recover(seat: number): void {
    this.recoverCar(this.viewpoints[seat].car);
  }

  override inspect(): Inspection {
    const { live } = this;
    const seats = this.viewpoints.map(({ car }, seat) => ({
      car: seat,
      command: live.commandOf(car),
    }));
    const { phase, ...rest } = super.inspect();
    const going = live.clock.interruption ? 'countdown' : 'racing';
    return { ...rest, seats, phase: this.over ? 'finished' : phase === 'finished' ? going : phase };
  }

  protected restart(): void {
    this.host.restart();
  }

  private get secondsLeft(): number {
    const { race } = this.live;
    return timeLimit(race.world) - race.now * TICK_SECONDS;
  }

  /** Returns false, since there is nothing to see. */
  private hurryRivals(): boolean {
    const { race } = this.live;
    for (let left = SLICE_CAR_TICKS; left > 0 && !race.over; left -= race.world.cars.length) {
      race.tick();
    }
    if (race.over) this.finish();
    return false;
  }

  /** When time is called, the order on the road is the result. */
  private finish(): void {
    this.over = true;
    this.host.finish(
      classification(this.subject.world).map((car) =>
        car.status === 'racing' ? { ...car, status: 'not-finished' } : car,
      ),
    );
  }
}
