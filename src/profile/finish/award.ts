import { message } from '../../formats/message';
import type { Medal } from '../career/medals';
import type { Profile } from '../profile';
import type { PayoutLine } from './payout';

/** What a finish wins in its event, beyond the pay for the distance. */
export interface Award {
  profile: Profile;
  /** Null where none is at stake. */
  medal: Medal | null;
  rewards: PayoutLine[];
}

const SHARES = [0, 0.5, 0.75, 1] as const;

/** All that an event has paid once its best medal is this one. */
export const prizeFor = (credits: number, medal: Medal): number =>
  Math.round(credits * SHARES[medal]);

/** A medal never goes down, so paying only the step up pays each share once. */
export function medalPrize(credits: number, had: Medal, won: Medal): PayoutLine[] {
  const step = prizeFor(credits, won) - prizeFor(credits, had);
  return step > 0 ? [{ label: message('payout.prize'), credits: step }] : [];
}
