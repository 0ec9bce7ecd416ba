import type { CompiledCircuit } from '../../circuit/compile';
import { targetsFor } from '../../race/targets';
import { drawDaily } from './draw';
import type { DailyEntry } from './entry';

/** `circuit` is the day's. An ace gets round every generated circuit. */
export function dailyEntry(day: string, circuit: CompiledCircuit): DailyEntry {
  const { loan, weather } = drawDaily(day);
  const targets = targetsFor(circuit, loan, weather);
  if (!targets) throw new Error(`No lap of ${circuit.id} could be driven.`);
  const { bronze, silver, gold } = targets.seconds;
  return { kind: 'daily', day, loan, weather, thresholds: [bronze, silver, gold] };
}
