/** Spends an amount at a time in seconds, and says if there was enough. A shortfall is owed. */
export type Allowance = (amount: number, now: number) => boolean;

/** A token bucket. */
export function createAllowance(rate: { perSecond: number; burst: number }): Allowance {
  let left = rate.burst;
  let spentAt = -Infinity;
  return (amount, now) => {
    left = Math.min(rate.burst, left + (now - spentAt) * rate.perSecond) - amount;
    spentAt = now;
    return left >= 0;
  };
}
