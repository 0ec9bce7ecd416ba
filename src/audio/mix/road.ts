import { SURFACES, type Surface } from '../../../components/circuit';
import { lerp, ramp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { tone, type Tone } from '../sounds';
import { ease } from './ease';

/** The speed, m/s, at which a surface plays at its own pitch and full level. */
const ROLLING_SPEED = 30;

/** `pitch` is how far it follows speed. Tyres squeal on a hard surface, and dig into a loose one. */
const GROUND: Readonly<Record<Surface, { gain: number; pitch: number; hard: boolean }>> = {
  asphalt: { gain: 0.11, pitch: 0.4, hard: true },
  kerb: { gain: 0.5, pitch: 0.75, hard: true },
  grass: { gain: 0.45, pitch: 0.35, hard: false },
  gravel: { gain: 0.55, pitch: 0.35, hard: false },
  dirt: { gain: 0.26, pitch: 0.35, hard: false },
  snow: { gain: 0.24, pitch: 0.3, hard: false },
};

/** From 0 to 1: a murmur as the tyres near their limit, and a howl once they slide. */
function tyreStrain(race: RaceView, car: number): number {
  const { chassis, controls, hud } = race;
  const cornering = 0.3 * ramp(hud.tyreLoad[car], 0.72, 1);
  // The sine, because reversing is a slip of half a turn and no slide at all.
  const sliding = ramp(Math.abs(Math.sin(chassis.slip[car])), 0.09, 0.42);
  const braking = chassis.forwardSpeed[car] > 0 ? 0.22 * ramp(controls.brake[car], 0.8, 1) : 0;
  const strain = Math.max(cornering, sliding, braking, 0.5 * controls.handbrake[car]);
  return strain * ramp(chassis.speed[car], 3, 13);
}

/** What the followed car's tyres, nitro and bodywork make of the road and the air. */
export class Road {
  private readonly ground = SURFACES.map((surface) => tone(surface));
  private readonly squeal = tone('squeal');
  private readonly nitro = tone('nitro');
  private readonly wind = tone('wind');
  readonly loops = [...this.ground, this.squeal, this.nitro, this.wind];
  private wasBurning = false;

  constructor(private readonly race: RaceView) {}

  update(car: number, level: number, seconds: number, cues: Tone[]): void {
    const { race, squeal, nitro, wind } = this;
    const under = race.chassis.surface[car];
    const pace = race.chassis.speed[car] / ROLLING_SPEED;
    const strain = tyreStrain(race, car);

    for (let i = 0; i < SURFACES.length; i++) {
      const { gain, pitch, hard } = GROUND[SURFACES[i]];
      const loop = this.ground[i];
      const rolling = gain * Math.sqrt(ramp(pace, 0.02, 1)) * (hard ? 1 : 1 + 0.7 * strain);
      loop.gain = ease(loop.gain, i === under ? level * rolling : 0, seconds, 0.05);
      loop.rate = lerp(1, pace, pitch);
    }

    const squealing = GROUND[SURFACES[under]].hard
      ? strain * (1 - 0.6 * race.conditions.wetness[car])
      : 0;
    squeal.gain = ease(squeal.gain, 0.36 * level * squealing, seconds, 0.07);
    squeal.rate = ease(squeal.rate, 0.84 + 0.16 * strain + 0.08 * pace, seconds, 0.12);

    const burning = race.nitro.burning[car] === 1;
    if (burning && !this.wasBurning && nitro.gain < 0.1) cues.push(tone('ignite', 0.45 * level));
    this.wasBurning = burning;
    nitro.gain = ease(nitro.gain, burning ? 0.4 * level : 0, seconds, 0.09);
    nitro.rate = 0.8 + 0.2 * pace;

    // A car's wake buffets, so the tow can be heard.
    const tow = race.chassis.slipstream[car];
    const rush = 0.1 * ramp(pace, 0.6, 1.8) + 0.07 * tow;
    wind.gain = ease(wind.gain, level * rush, seconds, 0.2);
    wind.rate = ease(wind.rate, 0.6 + 0.3 * pace + 0.35 * tow, seconds, 0.2);
  }
}
