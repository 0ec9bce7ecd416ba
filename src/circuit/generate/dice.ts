import { createRandom, mixSeed } from '../../../systems/model/random';

/** A stream of choices. Each call uses it up, so the order of the calls is part of a circuit. */
export interface Dice {
  between(least: number, most: number): number;
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** 1 or -1. */
  side(): number;
}

export function diceFor(text: string): Dice {
  const next = createRandom([...text].reduce((seed, it) => mixSeed(seed, it.charCodeAt(0)), 0));
  return {
    between: (least, most) => least + (most - least) * next(),
    chance: (share) => next() < share,
    pick: (items) => items[Math.floor(next() * items.length)],
    side: () => (next() < 0.5 ? 1 : -1),
  };
}
