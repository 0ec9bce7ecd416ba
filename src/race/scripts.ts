import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceInput } from '../../components/inputs';
import { quantise } from './commands';
import type { CarSetup } from './setup';

/** The first tick at or after a race time. The allowance is for times like 0.1 * 3. */
export const tickAt = (seconds: number): number => Math.ceil(seconds * TICKS_PER_SECOND - 1e-6) + 0;

/** The scripted cars' commands, by the tick that they enter. */
export function scriptedInputs(
  cars: readonly number[],
  setups: readonly CarSetup[],
): Map<number, RaceInput[]> {
  const byTick = new Map<number, RaceInput[]>();
  setups.forEach(({ driver }, i) => {
    if (driver.kind !== 'script') return;
    for (const entry of driver.controls.toSorted((a, b) => a.at - b.at)) {
      const tick = tickAt(entry.at);
      const inputs = byTick.get(tick) ?? [];
      inputs.push({ kind: 'command', car: cars[i], command: quantise(entry) });
      byTick.set(tick, inputs);
    }
  });
  return byTick;
}
