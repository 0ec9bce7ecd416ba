import { forwardId, isReversed, reversedId } from '../../circuit/ids';
import type { CircuitSummary } from '../../circuit/summary';

/** Where Next leads after a quick race: down the list, or to the next seed, and the same way round. */
export function circuitAfter(id: string, listed: readonly Pick<CircuitSummary, 'id'>[]): string {
  const [, seed] = /^random-(\d{1,15})$/.exec(forwardId(id)) ?? [];
  const index = listed.findIndex((circuit) => circuit.id === forwardId(id));
  const next = seed ? `random-${Number(seed) + 1}` : listed[(index + 1) % listed.length].id;
  return isReversed(id) ? reversedId(next) : next;
}
