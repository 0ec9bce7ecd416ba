import type { CompiledCircuit } from '../../../src/circuit/compile';

/** How much to measure: everything in the benchmark, and a little in the tests. */
export interface Sample {
  circuits: CompiledCircuit[];
  seeds: number[];
}

export interface Figure {
  name: string;
  measured: string;
  target: string;
  holds: boolean;
}

export type Measure = (sample: Sample) => Figure[];

const show = (value: number): string => String(Number(value.toFixed(2)));

/** Holds when there are values, and every one of them lies within the bounds. */
export function figure(
  name: string,
  values: number | number[],
  least: number,
  most: number,
): Figure {
  const list = [values].flat();
  const [low, high] = [Math.min(...list), Math.max(...list)];
  const bounded = least === most ? show(least) : `${show(least)} to ${show(most)}`;
  return {
    name,
    measured: low === high ? show(low) : `${show(low)} to ${show(high)}`,
    target:
      least === -Infinity ? `at most ${most}` : most === Infinity ? `at least ${least}` : bounded,
    holds: list.length > 0 && low >= least && high <= most,
  };
}

export const atMost = (name: string, values: number | number[], most: number): Figure =>
  figure(name, values, -Infinity, most);

export const atLeast = (name: string, values: number | number[], least: number): Figure =>
  figure(name, values, least, Infinity);

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: number[]): number => sum(values) / values.length;

export const percent = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  (100 * items.filter(test).length) / items.length;

export const percentSlower = (seconds: number, than: number): number => 100 * (seconds / than - 1);

/** One result for each circuit and seed. */
export const across = <Result>(
  { circuits, seeds }: Sample,
  run: (circuit: CompiledCircuit, seed: number) => Result,
): Result[] => circuits.flatMap((circuit) => seeds.map((seed) => run(circuit, seed)));

/** Prints each measure's figures as they come, and returns whether all hold. */
export function report(measures: Measure[], sample: Sample): boolean {
  let allHeld = true;
  for (const measure of measures) {
    for (const { name, measured, target, holds } of measure(sample)) {
      console.log(name.padEnd(56), measured.padEnd(16), target.padEnd(14), holds ? 'ok' : 'MISSED');
      allHeld &&= holds;
    }
  }
  return allHeld;
}
