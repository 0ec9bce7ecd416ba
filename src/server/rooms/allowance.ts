/** A token bucket. The function spends an amount at a time in seconds, and says if there was enough. */
export function createAllowance(rate: {
  perSecond: number;
  burst: number;
}): (amount: number, now: number) => boolean {
  let left = rate.burst;
  let spentAt = -Infinity;
  return (amount, now) => {
    left = Math.min(rate.burst, left + (now - spentAt) * rate.perSecond) - amount;
    spentAt = now;
    return left >= 0;
  };
}
