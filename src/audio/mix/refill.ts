import { earnsNitro } from '../../race/view/earning';
import type { RaceView } from '../../race/view/race-view';
import { tone, type Tone } from '../sounds';

const PIPS_IN_A_TANK = 24;

/** Pips as earned nitro fills the tank, an octave higher when it is full than when it is empty. */
export class Refill {
  /** The last pip sounded, or null while nothing is being earned. */
  private pip: number | null = null;

  constructor(private readonly race: RaceView) {}

  update(car: number, level: number, cues: Tone[]): void {
    const { charge } = this.race.nitro;
    const earning = earnsNitro(this.race, car);
    const pip = earning ? Math.floor(charge[car] * PIPS_IN_A_TANK) : null;
    if (pip !== null && this.pip !== null && pip > this.pip) {
      cues.push(tone('refill', 0.3 * level, 2 ** (charge[car] - 1)));
    }
    this.pip = pip;
  }
}
