import { ramp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { tone, type Tone } from '../sounds';
import { ease } from './ease';

/** The speed, m/s, at which the spray is at its own pitch and full level. */
const SPRAY_SPEED = 30;

/** What falls on the followed car, and what its tyres throw up. */
export class Weather {
  private readonly fall: Tone;
  private readonly spray = tone('spray');
  readonly loops: readonly Tone[];

  constructor(private readonly race: RaceView) {
    // Snow falls in silence, so a storm of it is heard as a low wind.
    this.fall = race.circuit.theme === 'snow' ? tone('wind', 0, 0.55) : tone('rain');
    this.loops = [this.fall, this.spray];
  }

  update(car: number, level: number, seconds: number): void {
    const { fall, spray } = this;
    const { chassis, conditions } = this.race;
    const pace = chassis.speed[car] / SPRAY_SPEED;
    const thrown = chassis.offRoad[car] ? 0 : conditions.wetness[car] * ramp(pace, 0.05, 1);
    fall.gain = ease(fall.gain, 0.2 * level * conditions.rain[car], seconds, 0.4);
    spray.gain = ease(spray.gain, 0.2 * level * thrown, seconds, 0.12);
    spray.rate = 0.7 + 0.3 * pace;
  }
}
