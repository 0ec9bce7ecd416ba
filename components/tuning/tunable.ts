export interface Tunable {
  /** The shipped default. */
  readonly value: number;
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly meaning: string;
}

export const tunable = (
  value: number,
  unit: string,
  [min, max]: [number, number],
  meaning: string,
): Tunable => ({ value, unit, min, max, meaning });
