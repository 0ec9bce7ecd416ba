const TWO_TO_32 = 4294967296;

/** Scrambles two 32-bit integers into one, so that each purpose can have its own stream. */
export function mixSeed(seed: number, salt: number): number {
  let bits = (seed | 0) ^ Math.imul((salt | 0) + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The `index`th number of a seed's stream, from 0 up to 1. It needs no state. */
export const randomAt = (seed: number, index: number): number =>
  mixSeed(mixSeed(seed, 0), index) / TWO_TO_32;

export function createRandom(seed: number): () => number {
  let index = 0;
  return () => randomAt(seed, index++);
}

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(randomAt(seed, i) * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
