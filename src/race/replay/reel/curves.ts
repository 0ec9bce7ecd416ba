// One field of one car over a reel, as columns of small whole numbers, and back.

import { differences, runningTotals } from '../../../formats/columns';
import type { Keeping } from '../../view/race-view';

/** A field's value so many ticks into a reel. */
export type Curve = (offset: number) => number;

/** Fifteen samples a second. */
export const SAMPLE_TICKS = 8;
/** A path is put right where its curve would stray by more steps than this. */
const STRAY_STEPS = 4;
/** Keeps a number within what a column can hold. */
const MOST_STEPS = 1e12;

interface Codec {
  /** How many columns it takes. */
  width: number;
  /**
   * `ticks` is the reel's last offset. Values are in steps, on the way in and out. Given `moments`,
   * the curve changes at no other offset.
   */
  write(curve: Curve, ticks: number, moments?: readonly number[]): number[][];
  read(columns: number[][], ticks: number): Curve;
}

const toWhole = (steps: number, otherwise: number): number =>
  Math.abs(steps) < MOST_STEPS ? Math.round(steps) : otherwise;

/** Leaves the odd numbers for what is not finite. */
const toCode = (steps: number): number =>
  Math.abs(steps) < MOST_STEPS ? 2 * Math.round(steps) : steps > 0 ? 3 : 1;
const fromCode = (code: number): number =>
  code % 2 === 0 ? code / 2 : code === 3 ? Infinity : NaN;

/** The last sample is of the reel's last tick, however soon after the one before that is. */
function sample(
  curve: Curve,
  ticks: number,
  round: (steps: number, last: number) => number,
): number[] {
  const samples: number[] = [];
  for (let offset = 0, last = 0; offset < ticks + SAMPLE_TICKS; offset += SAMPLE_TICKS) {
    samples.push((last = round(curve(Math.min(offset, ticks)), last)));
  }
  return samples;
}

/** `join` gives the value a share of the way from a sample to the next. */
function through(
  samples: number[],
  ticks: number,
  join: (samples: number[], index: number, share: number) => number,
): Curve {
  return (offset) => {
    if (offset >= ticks) return samples[samples.length - 1] ?? 0;
    const index = Math.floor(offset / SAMPLE_TICKS);
    const from = index * SAMPLE_TICKS;
    return join(samples, index, (offset - from) / Math.min(SAMPLE_TICKS, ticks - from)) || 0;
  };
}

const straight = (samples: number[], i: number, share: number): number =>
  samples[i] + (samples[i + 1] - samples[i]) * share;

/** Catmull-Rom, and a parabola in the first and last spans. */
function smooth(samples: number[], i: number, share: number): number {
  const rise = samples[i + 1] - samples[i];
  const before = i > 0 ? rise - (samples[i] - samples[i - 1]) : null;
  const after = i + 2 < samples.length ? samples[i + 2] - samples[i + 1] - rise : null;
  const bend = (1 - share) * (before ?? after ?? 0) + share * (after ?? before ?? 0);
  return samples[i] + share * (rise - ((1 - share) * bend) / 2);
}

const twice = (change: (values: number[]) => number[], values: number[]): number[] =>
  change(change(values));

const path: Codec = {
  width: 2,
  write(curve, ticks) {
    const samples = sample(curve, ticks, toWhole);
    const guess = through(samples, ticks, smooth);
    const fixes: number[] = [];
    for (let offset = 1, lastFixed = 0; offset < ticks; offset++) {
      const stray = toWhole(curve(offset) - guess(offset), 0);
      if (Math.abs(stray) <= STRAY_STEPS) continue;
      fixes.push(offset - lastFixed, stray);
      lastFixed = offset;
    }
    return [twice(differences, samples), fixes];
  },
  read([bends, fixes], ticks) {
    const guess = through(twice(runningTotals, bends), ticks, smooth);
    const strays = new Map<number, number>();
    for (let i = 1, offset = 0; i < fixes.length; i += 2)
      strays.set((offset += fixes[i - 1]), fixes[i]);
    return (offset) => guess(offset) + (strays.get(offset) ?? 0);
  },
};

const glide: Codec = {
  width: 1,
  write: (curve, ticks) => [twice(differences, sample(curve, ticks, toWhole))],
  read: ([bends], ticks) => through(twice(runningTotals, bends), ticks, straight),
};

const ramp: Codec = {
  width: 1,
  write: (curve, ticks) => [differences(sample(curve, ticks, toWhole))],
  read: ([rises], ticks) => through(runningTotals(rises), ticks, straight),
};

/** Each change of a value, as the ticks since the last and the difference. */
function changes(stride: number): Codec {
  return {
    width: 1,
    write(curve, ticks, moments) {
      const column: number[] = [];
      const count = moments?.length ?? Math.ceil(ticks / stride) + 1;
      for (let i = 0, lastOffset = 0, lastCode = 0; i < count; i++) {
        const at = moments ? moments[i] : i * stride;
        const code = toCode(curve(Math.min(at, ticks)));
        if (code === lastCode) continue;
        column.push((at - lastOffset) / stride, code - lastCode);
        lastOffset = at;
        lastCode = code;
      }
      return [column];
    },
    read:
      ([column], ticks) =>
      (offset) => {
        let code = 0;
        for (let i = 1, at = 0; i < column.length; i += 2) {
          at += column[i - 1] * stride;
          if (Math.min(at, ticks) > offset) break;
          code += column[i];
        }
        return fromCode(code);
      },
  };
}

export const CODECS: Readonly<Record<Keeping[0], Codec>> = {
  path,
  glide,
  ramp,
  held: changes(SAMPLE_TICKS),
  exact: changes(1),
};
