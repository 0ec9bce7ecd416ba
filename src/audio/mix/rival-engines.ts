import { lerp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { LAYER_REVS } from '../engines';
import { tone } from '../sounds';
import { ease } from './ease';
import { EARSHOT_METRES, type Listener } from './listener';
import type { Motor } from './motor';

const RIVALS_HEARD = 3;
/** A car that is being heard counts as this much nearer, so two at one distance don't flicker. */
const LOYALTY = 0.75;
const HANDOVER_GAIN = 0.01;
/** Cars of one model would otherwise sound in unison, and phase. */
const DETUNE = 0.035;

/** The nearest rivals. Each keeps its voice until it has faded, and only then hands it on. */
export class RivalEngines {
  readonly loops = Array.from({ length: RIVALS_HEARD }, () => tone('starter-pull'));
  private readonly heard: (Motor | null)[] = this.loops.map(() => null);
  private readonly nearest: (Motor | null)[] = this.loops.map(() => null);
  private readonly nearestMetres = new Float64Array(RIVALS_HEARD);

  constructor(
    private readonly race: RaceView,
    private readonly listener: Listener,
    private readonly motors: readonly Motor[],
  ) {}

  update(level: number, seconds: number): void {
    const { listener, heard } = this;
    const { x, y } = this.race.chassis;
    this.findNearest();
    for (let slot = 0; slot < RIVALS_HEARD; slot++) {
      const loop = this.loops[slot];
      const motor = heard[slot] ?? this.takeUp(slot);
      if (!motor) continue;
      const { car, gearbox } = motor;
      if (!this.nearest.includes(motor)) {
        loop.gain = ease(loop.gain, 0, seconds, 0.08);
        if (loop.gain < HANDOVER_GAIN) [heard[slot], loop.gain] = [null, 0];
        continue;
      }
      motor.step(seconds);
      const effort = lerp(0.45, 1, gearbox.load) * lerp(0.5, 1, gearbox.revs);
      const gain = 0.42 * level * effort * listener.gainAt(x[car], y[car]);
      const detune = 1 + DETUNE * Math.sin(car * 2.4);
      loop.sound = motor.sounds.pull;
      loop.gain = ease(loop.gain, gain, seconds, 0.06);
      loop.rate = (gearbox.revs / LAYER_REVS.pull) * detune * listener.doppler(car);
      loop.pan = listener.panAt(x[car], y[car]);
    }
  }

  private takeUp(slot: number): Motor | null {
    for (const motor of this.nearest) {
      if (!motor || this.heard.includes(motor)) continue;
      motor.catchUp();
      return (this.heard[slot] = motor);
    }
    return null;
  }

  /** An insertion sort that keeps only the first few. */
  private findNearest(): void {
    const { nearest, nearestMetres, listener } = this;
    const { x, y } = this.race.chassis;
    nearest.fill(null);
    nearestMetres.fill(EARSHOT_METRES);
    for (const motor of this.motors) {
      if (motor.car === listener.car) continue;
      const loyalty = this.heard.includes(motor) ? LOYALTY : 1;
      const metres = loyalty * listener.metresTo(x[motor.car], y[motor.car]);
      for (let i = RIVALS_HEARD - 1; i >= 0 && metres < nearestMetres[i]; i--) {
        if (i + 1 < RIVALS_HEARD) {
          nearest[i + 1] = nearest[i];
          nearestMetres[i + 1] = nearestMetres[i];
        }
        nearest[i] = motor;
        nearestMetres[i] = metres;
      }
    }
  }
}
