// What the circuit compiler costs, and how that grows with the lap.

import { execFileSync } from 'node:child_process';
import { compileCircuit } from '../../src/circuit/compile';
import type { CircuitFile } from '../../src/circuit/file';
import { atMost, judge } from './judge';
import { windingRoad } from './winding-road';

const TRIES = 3;

interface Cost {
  milliseconds: number;
  megabytes: number;
}

/** Compiles a road of that many metres. Run in a fresh process. */
export function measure(metres: number): Cost {
  const file = windingRoad(metres);
  const bytesBefore = process.memoryUsage.rss();
  const start = performance.now();
  compileCircuit(file);
  const milliseconds = performance.now() - start;
  return { milliseconds, megabytes: (process.memoryUsage.rss() - bytesBefore) / 1e6 };
}

/** The least of a few tries, since whatever else the machine is doing only ever adds. */
function leastOf(attempt: () => Cost): Cost {
  const costs = Array.from({ length: TRIES }, attempt);
  return {
    milliseconds: Math.min(...costs.map((cost) => cost.milliseconds)),
    megabytes: Math.min(...costs.map((cost) => cost.megabytes)),
  };
}

function cold(metres: number): Cost {
  const script = `const { measure } = await import(${JSON.stringify(import.meta.url)});
    console.log(JSON.stringify(measure(${metres})));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  return leastOf(() => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })));
}

/**
 * Processor time for a lap over that for one a tenth as long. Both are warm, so that a slow start
 * does not flatter the long lap, and they take turns, so that both meet the same machine.
 */
function tenfoldTimeRatio(metres: number): number {
  const [short, long] = [metres, 10 * metres].map(windingRoad);
  const microseconds = (file: CircuitFile, repeats: number): number => {
    const before = process.cpuUsage();
    for (let i = 0; i < repeats; i++) compileCircuit(file);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / repeats;
  };
  microseconds(short, 5);
  const ratios = Array.from(
    { length: TRIES },
    () => microseconds(long, 1) / microseconds(short, 10),
  );
  return ratios.sort((a, b) => a - b)[TRIES >> 1];
}

export async function run(): Promise<boolean> {
  const rows = [
    ['A 7 km lap, cold, ms', cold(7000).milliseconds, atMost(1000)],
    ['Time, 45 km over 4.5', tenfoldTimeRatio(4500), atMost(12)],
    ['Memory, 45 km over 4.5', cold(45_000).megabytes / cold(4500).megabytes, atMost(12)],
  ];
  return judge('Cost', rows, 1);
}
