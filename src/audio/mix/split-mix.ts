import { clamp } from '../../../systems/model/scalar';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { Tone } from '../sounds';
import { RaceMix, type Mix } from './race-mix';

/** How far the outermost views are moved towards their own sides. */
const SPREAD = 0.6;

/**
 * Several views of one race on one pair of speakers. Each person's car is heard from their side, and
 * the rivals' engines are left out, since four of one's own fill the ear.
 */
export class SplitMix implements Mix {
  readonly loops: Tone[];
  readonly cues: Tone[] = [];
  private readonly mixes: RaceMix[];

  /** `sides` says where each view is, from -1 on the left to 1. */
  constructor(
    viewpoints: readonly Viewpoint[],
    private readonly sides: readonly number[],
  ) {
    this.mixes = viewpoints.map((viewpoint) => new RaceMix(viewpoint, false));
    this.loops = this.mixes.flatMap(({ loops }) => loops.map((tone) => ({ ...tone })));
  }

  get sounding(): boolean {
    return this.mixes.some(({ sounding }) => sounding);
  }

  get musicGain(): number {
    return Math.min(...this.mixes.map(({ musicGain }) => musicGain));
  }

  update(seconds: number): void {
    const { cues, mixes } = this;
    const share = 1 / Math.sqrt(mixes.length);
    cues.length = 0;
    mixes.forEach((mix, view) => {
      mix.update(seconds);
      // The start lights, and a hit between two people, are heard in every view.
      cues.push(...mix.cues.filter(({ sound }) => !cues.some((cue) => cue.sound === sound)));
      mix.loops.forEach(({ sound, gain, rate, pan }, i) => {
        const placed = this.loops[view * mix.loops.length + i];
        placed.sound = sound;
        placed.gain = gain * share;
        placed.rate = rate;
        placed.pan = clamp(pan + SPREAD * this.sides[view], -1, 1);
      });
    });
  }
}
