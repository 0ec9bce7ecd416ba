import { aceLap } from '../../../src/race/balance';

const known = new Map();

/** Several measures ask for the same laps. */
export function lapOf(circuit, model, trial = {}) {
  const key = JSON.stringify([circuit.key, model, trial]);
  if (!known.has(key)) known.set(key, aceLap(circuit, model, trial));
  return known.get(key);
}

export const percentQuicker = (seconds, than) => 100 * (1 - seconds / than);
