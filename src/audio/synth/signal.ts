import { createRandom } from '../../../systems/model/random';

/** A value, or how it changes with the seconds since the start. */
export type Curve = number | ((seconds: number) => number);
export type FilterKind = 'low' | 'band' | 'high';

export const TAU = 2 * Math.PI;
/** Curves are read once in this many samples. */
const BLOCK = 16;
/** Long enough for the sharpest filter here to forget that it started from rest. */
const WARM_UP_SECONDS = 0.15;

export const read = (curve: Curve, seconds: number): number =>
  typeof curve === 'number' ? curve : curve(seconds);

/** An envelope that rises in a straight line, and dies away by 63% in each `decaySeconds`. */
export const strike =
  (decaySeconds: number, attackSeconds = 0.002) =>
  (seconds: number): number =>
    Math.min(1, seconds / attackSeconds) * Math.exp(-seconds / decaySeconds);

/** Starts at `from` and settles on `to`. */
export const glide =
  (from: number, to: number, lagSeconds: number) =>
  (seconds: number): number =>
    to + (from - to) * Math.exp(-seconds / lagSeconds);

/**
 * Samples under construction. Each method changes them in place, and chains. A looped signal is a
 * circle to every method, so its end runs into its start as smoothly as any sample into the next.
 */
export class Signal {
  readonly samples: Float32Array<ArrayBuffer>;

  constructor(
    readonly sampleRate: number,
    seconds: number,
    readonly looped = false,
  ) {
    this.samples = new Float32Array(Math.round(seconds * sampleRate));
  }

  get seconds(): number {
    return this.samples.length / this.sampleRate;
  }

  /** Silence of the same length and kind. */
  blank(): Signal {
    return new Signal(this.sampleRate, this.seconds, this.looped);
  }

  copy(): Signal {
    return this.blank().add(this);
  }

  /** Adds white noise. */
  noise(seed: number, gain = 1): this {
    const random = createRandom(seed);
    for (let i = 0; i < this.samples.length; i++) this.samples[i] += gain * (2 * random() - 1);
    return this;
  }

  /** Adds a sine wave. In a loop it is tuned a hair, to fit a whole number of cycles. */
  sine(hz: Curve, gain: Curve = 1): this {
    const { samples, sampleRate } = this;
    let tuning = 1;
    if (this.looped) {
      let cycles = 0;
      for (let i = 0; i < samples.length; i += BLOCK) {
        cycles += (Math.min(BLOCK, samples.length - i) * read(hz, i / sampleRate)) / sampleRate;
      }
      tuning = Math.round(cycles) / cycles;
    }
    let phase = 0;
    let level = read(gain, 0);
    for (let start = 0; start < samples.length; start += BLOCK) {
      const end = Math.min(start + BLOCK, samples.length);
      const step = (TAU * tuning * read(hz, start / sampleRate)) / sampleRate;
      const slope = (read(gain, end / sampleRate) - level) / (end - start);
      for (let i = start; i < end; i++, phase += step, level += slope) {
        samples[i] += level * Math.sin(phase);
      }
    }
    return this;
  }

  /** Adds a sawtooth whose edge is rounded over two samples, against aliasing. Not for loops. */
  saw(hz: Curve, gain = 1, startPhase = 0.5): this {
    const { samples, sampleRate } = this;
    let phase = startPhase;
    let step = 0;
    for (let i = 0; i < samples.length; i++, phase = (phase + step) % 1) {
      if (i % BLOCK === 0) step = read(hz, i / sampleRate) / sampleRate;
      const after = Math.max(0, 1 - phase / step);
      const before = Math.max(0, 1 - (1 - phase) / step);
      samples[i] += gain * (2 * phase - 1 + after * after - before * before);
    }
    return this;
  }

  /** Mixes another signal in. What runs past the end of a loop comes round to its start. */
  add({ samples: other }: Signal, gain = 1, atSeconds = 0): this {
    const { samples } = this;
    let at = Math.round(atSeconds * this.sampleRate);
    for (let i = 0; i < other.length; i++, at++) {
      if (at >= samples.length) {
        if (!this.looped) break;
        at %= samples.length;
      }
      samples[at] += gain * other[i];
    }
    return this;
  }

  /** Multiplies by an envelope. */
  shape(gain: Curve): this {
    const { samples, sampleRate } = this;
    let level = read(gain, 0);
    for (let start = 0; start < samples.length; start += BLOCK) {
      const end = Math.min(start + BLOCK, samples.length);
      const slope = (read(gain, end / sampleRate) - level) / (end - start);
      for (let i = start; i < end; i++, level += slope) samples[i] *= level;
    }
    return this;
  }

  /** A two-pole state-variable filter, which stays stable while it is swept. */
  filter(kind: FilterKind, hz: Curve, q = Math.SQRT1_2): this {
    const { samples, sampleRate } = this;
    const { length } = samples;
    const first = this.looped ? -Math.min(length, Math.round(WARM_UP_SECONDS * sampleRate)) : 0;
    const damping = 1 / q;
    const [lowMix, bandMix, highMix] = [kind === 'low', kind === 'band', kind === 'high'].map(
      Number,
    );
    let [bandState, lowState, g, scale] = [0, 0, 0, 0];
    for (let n = first; n < length; n++) {
      const i = n < 0 ? n + length : n;
      if (n === first || (typeof hz !== 'number' && i % BLOCK === 0)) {
        g = Math.tan(Math.PI * Math.min(0.45, read(hz, i / sampleRate) / sampleRate));
        scale = 1 / (1 + g * (g + damping));
      }
      const high = (samples[i] - (g + damping) * bandState - lowState) * scale;
      const band = g * high + bandState;
      const low = g * band + lowState;
      bandState = g * high + band;
      lowState = g * band + low;
      if (n >= 0) samples[i] = lowMix * low + bandMix * damping * band + highMix * high;
    }
    return this;
  }

  /** Adds echoes that each come back `feedback` times as loud: a pipe, or a room. */
  echo(delaySeconds: number, feedback: number): this {
    const { samples } = this;
    const line = new Float32Array(Math.round(delaySeconds * this.sampleRate));
    // Until an echo is 80 dB down.
    const ringing = line.length * Math.ceil(-4 / Math.log10(Math.abs(feedback)));
    const first = this.looped ? -Math.min(samples.length, ringing) : 0;
    for (let n = first, slot = 0; n < samples.length; n++) {
      line[slot] = samples[n < 0 ? n + samples.length : n] + feedback * line[slot];
      if (n >= 0) samples[n] = line[slot];
      if (++slot === line.length) slot = 0;
    }
    return this;
  }

  /** Rounds off the peaks, as an overdriven thing does. 1 is gentle, and 4 is fierce. */
  drive(amount: number): this {
    const { samples } = this.normalise(amount);
    for (let i = 0; i < samples.length; i++) samples[i] /= Math.sqrt(1 + samples[i] * samples[i]);
    return this;
  }

  normalise(peak = 1): this {
    const { samples } = this;
    let highest = Number.MIN_VALUE;
    for (let i = 0; i < samples.length; i++) highest = Math.max(highest, Math.abs(samples[i]));
    return this.shape(peak / highest);
  }

  /** Scales to a root-mean-square level, which is nearer than the peak to how loud it sounds. */
  level(rms: number): this {
    const { samples } = this;
    let power = 0;
    for (let i = 0; i < samples.length; i++) power += samples[i] * samples[i];
    return this.shape(rms / Math.sqrt(power / samples.length));
  }

  /** Brings both ends to zero, so that neither clicks. */
  taper(releaseSeconds = 0.02): this {
    const end = this.seconds;
    return this.shape((seconds) => Math.min(1, seconds / 0.0005, (end - seconds) / releaseSeconds));
  }
}
