import { lerp, ramp } from '../../../systems/model/scalar';
import { IDLE_REVS, LAYER_REVS } from '../engines';
import { ENGINE_LAYERS, tone, type Tone } from '../sounds';
import { ease } from './ease';
import type { Motor } from './motor';

/** A lift from above these revs, after this much load, makes the exhaust crackle. */
const BACKFIRE_REVS = 0.62;
const BACKFIRE_HEAT = 0.6;

/** The followed car's engine: three layers at one pitch, blended by revs and load. */
export class OwnEngine {
  readonly loops = ENGINE_LAYERS.map((layer) => tone(`starter-${layer}`));
  /** The load of the last second or so. */
  private heat = 0;

  update({ gearbox, sounds }: Motor, level: number, seconds: number, cues: Tone[]): void {
    const { revs, load, shifted } = gearbox;
    const [idle, coast, pull] = this.loops;
    // Square roots keep the power even through a blend.
    const running = ramp(revs, IDLE_REVS + 0.03, 0.45);
    const loudness = level * lerp(0.6, 1, revs);
    idle.gain = loudness * 0.4 * Math.sqrt(1 - running);
    coast.gain = loudness * 0.33 * Math.sqrt(running * (1 - load));
    pull.gain = loudness * 0.58 * Math.sqrt(running * load);
    for (let i = 0; i < ENGINE_LAYERS.length; i++) {
      this.loops[i].sound = sounds[ENGINE_LAYERS[i]];
      this.loops[i].rate = revs / LAYER_REVS[ENGINE_LAYERS[i]];
    }

    if (shifted === 'up') cues.push(tone('shift', 0.34 * level));
    if (shifted === 'down') cues.push(tone('shift', 0.17 * level, 1.2));
    this.heat = ease(this.heat, load, seconds, 1.2);
    if (this.heat > BACKFIRE_HEAT && revs > BACKFIRE_REVS && load < 0.15 && !gearbox.overridden) {
      cues.push(tone('backfire', 0.3 * level, lerp(0.6, 1.2, revs)));
      this.heat = 0;
    }
  }
}
