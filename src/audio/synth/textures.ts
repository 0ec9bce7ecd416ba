// Raw materials. Each takes its length and its sample rate from the signal `like`.

import { createRandom, randomAt } from '../../../systems/model/random';
import { lerp } from '../../../systems/model/scalar';
import type { Curve } from './curves';
import type { Signal } from './signal';

/** A band of noise, at a root-mean-square level of 1. */
export const hiss = (like: Signal, seed: number, hz: Curve, q: number): Signal =>
  like.blank().noise(seed).filter('band', hz, q).level(1);

/** Clicks at random times, most of them faint, at a root-mean-square level of 1. */
export function grains(
  like: Signal,
  seed: number,
  perSecond: number,
  decaySeconds: number,
): Signal {
  const result = like.blank();
  const { samples, sampleRate } = result;
  const random = createRandom(seed);
  const fade = Math.exp(-1 / (decaySeconds * sampleRate));
  let strength = 0;
  for (let i = 0; i < samples.length; i++, strength *= fade) {
    if (random() * sampleRate < perSecond) strength = Math.max(strength, 0.15 + random() ** 2);
    samples[i] = strength * (2 * random() - 1);
  }
  return result.level(1);
}

/** A smooth random curve from -1 to 1, which ends where it began. */
export function wander(like: Signal, seed: number, perSecond: number): (seconds: number) => number {
  const points = Math.round(like.seconds * perSecond);
  return (seconds) => {
    const position = (points * seconds) / like.seconds;
    const point = Math.floor(position);
    const share = position - point;
    const [from, to] = [randomAt(seed, point % points), randomAt(seed, (point + 1) % points)];
    return 2 * lerp(from, to, share * share * (3 - 2 * share)) - 1;
  };
}
