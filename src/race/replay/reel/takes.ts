// Channels of every car as they are captured, before their reel is written. A column is one channel
// of one car.

import type { Curve } from './curves';

export interface Take {
  /** Replaces a column's values up to `last`. */
  load(column: number, curve: Curve, last: number): void;
  curve(column: number): Curve;
}

/** Has room for a value in every `stride` ticks. A tick between takes the place of the next. */
export class Samples implements Take {
  private readonly width: number;
  private readonly values: Float64Array;

  constructor(
    private readonly stores: readonly number[][],
    private readonly carCount: number,
    private readonly stride: number,
    ticks: number,
  ) {
    this.width = stores.length * carCount;
    this.values = new Float64Array((ticks / stride + 1) * this.width);
  }

  capture(offset: number): void {
    const { values, stores, carCount } = this;
    let at = Math.ceil(offset / this.stride) * this.width;
    for (let channel = 0; channel < stores.length; channel++) {
      const store = stores[channel];
      for (let car = 1; car <= carCount; car++) values[at++] = store[car];
    }
  }

  load(column: number, curve: Curve, last: number): void {
    const { values, stride, width } = this;
    for (let row = 0; row * stride <= last; row++)
      values[row * width + column] = curve(row * stride);
  }

  curve(column: number): Curve {
    const { values, stride, width } = this;
    return (offset) => values[Math.ceil(offset / stride) * width + column];
  }
}

/** `Object.is` takes twice as long. */
const differ = (a: number, b: number): boolean => a !== b && !(Number.isNaN(a) && Number.isNaN(b));

/** Keeps each change of values that seldom change. */
export class Changes implements Take {
  private readonly columns: { offsets: number[]; values: number[] }[];
  private readonly latest: Float64Array;

  constructor(
    private readonly stores: readonly number[][],
    private readonly carCount: number,
  ) {
    this.latest = new Float64Array(stores.length * carCount);
    this.columns = Array.from(this.latest, () => ({ offsets: [], values: [] }));
  }

  capture(offset: number): void {
    const { latest, stores, carCount } = this;
    let column = 0;
    for (let channel = 0; channel < stores.length; channel++) {
      const store = stores[channel];
      for (let car = 1; car <= carCount; car++, column++) {
        const value = store[car];
        if (differ(value, latest[column])) this.note(column, offset, value);
      }
    }
  }

  cutAfter(offset: number): void {
    this.columns.forEach(({ offsets, values }, column) => {
      offsets.length = values.length = offsets.findLastIndex((at) => at <= offset) + 1;
      this.latest[column] = values.at(-1) ?? 0;
    });
  }

  load(column: number, curve: Curve, last: number): void {
    this.columns[column] = { offsets: [], values: [] };
    this.latest[column] = 0;
    for (let offset = 0; offset <= last; offset++) {
      const value = curve(offset);
      if (differ(value, this.latest[column])) this.note(column, offset, value);
    }
  }

  curve(column: number): Curve {
    const { offsets, values } = this.columns[column];
    // It is nearly always read forwards.
    let next = 0;
    return (offset) => {
      if (next > 0 && offsets[next - 1] > offset) next = 0;
      while (next < offsets.length && offsets[next] <= offset) next++;
      return next > 0 ? values[next - 1] : 0;
    };
  }

  /** The offsets at which a column changed. */
  moments(column: number): number[] {
    return this.columns[column].offsets;
  }

  private note(column: number, offset: number, value: number): void {
    this.latest[column] = value;
    this.columns[column].offsets.push(offset);
    this.columns[column].values.push(value);
  }
}
