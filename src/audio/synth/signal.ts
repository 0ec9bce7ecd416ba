import { createRandom } from '../../../systems/model/random';
import { read, TAU, type Curve } from './curves';
import { Filter, type FilterKind } from './filter';

/** Curves are read once in this many samples. */
const BLOCK = 32;
/** Long enough for the sharpest filter here to forget that it started from rest. */
const WARM_UP_SECONDS = 0.15;

function mixInto(target: Float32Array, source: Float32Array, gain: number): void {
  const length = Math.min(target.length, source.length);
  for (let i = 0; i < length; i++) target[i] += gain * source[i];
}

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
    const copy = this.blank();
    copy.samples.set(this.samples);
    return copy;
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
    // A point turning on a circle, which is far cheaper than a sine for each sample.
    let x = 1;
    let y = 0;
    let level = read(gain, 0);
    for (let start = 0; start < samples.length; start += BLOCK) {
      const end = Math.min(start + BLOCK, samples.length);
      const step = (TAU * tuning * read(hz, start / sampleRate)) / sampleRate;
      const cos = Math.cos(step);
      const sin = Math.sin(step);
      const slope = (read(gain, end / sampleRate) - level) / (end - start);
      for (let i = start; i < end; i++, level += slope) {
        samples[i] += level * y;
        const turned = x * cos - y * sin;
        y = x * sin + y * cos;
        x = turned;
      }
    }
    return this;
  }

  /** Adds a sawtooth whose edge is rounded over two samples, against aliasing. Not for loops. */
  saw(hz: Curve, gain = 1, startPhase = 0.5): this {
    const { samples, sampleRate } = this;
    let phase = startPhase;
    for (let start = 0; start < samples.length; start += BLOCK) {
      const end = Math.min(start + BLOCK, samples.length);
      const step = read(hz, start / sampleRate) / sampleRate;
      for (let i = start; i < end; i++) {
        let value = 2 * phase - 1;
        if (phase < step) value += (1 - phase / step) ** 2;
        else if (phase > 1 - step) value -= (1 - (1 - phase) / step) ** 2;
        samples[i] += gain * value;
        phase += step;
        if (phase >= 1) phase -= 1;
      }
    }
    return this;
  }

  /** Mixes another signal in. What runs past the end of a loop comes round to its start. */
  add({ samples: other }: Signal, gain = 1, atSeconds = 0): this {
    const { samples } = this;
    const at = Math.round(atSeconds * this.sampleRate);
    mixInto(samples.subarray(at), other, gain);
    if (this.looped) mixInto(samples, other.subarray(samples.length - at), gain);
    return this;
  }

  /** Multiplies by another signal of the same length. */
  multiply({ samples: other }: Signal): this {
    for (let i = 0; i < this.samples.length; i++) this.samples[i] *= other[i];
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

  filter(kind: FilterKind, hz: Curve, q = Math.SQRT1_2): this {
    const { samples, sampleRate } = this;
    const filter = new Filter(kind, q);
    const warmUp = this.looped ? Math.round(WARM_UP_SECONDS * sampleRate) : 0;
    const run = (part: Float32Array, offset: number): void => {
      const block = typeof hz === 'number' ? part.length : BLOCK;
      for (let start = 0; start < part.length; start += block) {
        const cutoff = read(hz, (offset + start) / sampleRate) / sampleRate;
        filter.run(part, start, Math.min(start + block, part.length), cutoff);
      }
    };
    run(samples.slice(samples.length - warmUp), samples.length - warmUp);
    run(samples, 0);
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

  /** Bends whatever passes two thirds of `ceiling` so that it never gets there. */
  limit(ceiling: number): this {
    const { samples } = this;
    const room = ceiling / 3;
    for (let i = 0; i < samples.length; i++) {
      const over = Math.abs(samples[i]) - 2 * room;
      if (over > 0) samples[i] = Math.sign(samples[i]) * room * (2 + Math.tanh(over / room));
    }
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
