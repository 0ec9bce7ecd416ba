import { asShown } from '../../../systems/model/shown';

export interface Duel {
  verdict: 'won' | 'lost' | 'tied';
  /** Never negative, and the difference of the two times as they are shown. */
  bySeconds: number;
}

export function duelOf(ownSeconds: number, theirSeconds: number): Duel {
  const lead = asShown(asShown(theirSeconds) - asShown(ownSeconds));
  return { verdict: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied', bySeconds: Math.abs(lead) };
}
