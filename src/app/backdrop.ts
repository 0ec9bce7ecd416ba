import { CAR_IDS } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import type { CompiledCircuit } from '../circuit/compile';
import { drawRivals, formGrid } from '../race/field';
import { FrameClock } from '../race/frame-clock';
import { Race } from '../race/race';
import type { Show } from './show';

const CARS = 8;
const LAPS = 3;
/** The followed car starts among the others, where there is most to see. */
const FOLLOWED_SLOT = 5;

/** Rivals racing behind the menus, for ever. */
export class Backdrop implements Show {
  readonly role = 'backdrop';
  clock: FrameClock;

  constructor(
    private readonly circuit: CompiledCircuit,
    private seed: number,
  ) {
    this.clock = this.nextRace();
  }

  advance(seconds: number): boolean {
    if (this.clock.race.over) this.clock = this.nextRace();
    this.clock.advance(seconds);
    return true;
  }

  private nextRace(): FrameClock {
    const { circuit } = this;
    const seed = this.seed++;
    const [followed, ...others] = drawRivals(seed, CARS, 'hard', CAR_IDS);
    const cars = formGrid(circuit, followed, others, FOLLOWED_SLOT);
    const race = new Race({ circuit, kind: 'race', laps: LAPS, seed, cars });
    while (race.world.clock.tick < -TICKS_PER_SECOND / 2) race.tick();
    race.world.events.length = 0;
    return new FrameClock(race);
  }
}
