import type { Assist } from '../../../components/assists';
import type { CarId } from '../../../components/cars';
import type { Circuit } from '../../../components/circuit';
import type { Weather } from '../../../components/conditions';
import type { Difficulty } from '../../../components/rival';
import { drawRivals, stockEntrant } from '../../race/field';
import type { CarResult } from '../../race/result';
import type { CarSetup } from '../../race/setup';
import { SERIES_POINTS } from '../career/series';

export const SEATS = { fewest: 2, most: 4 } as const;
export const MOST_RACES = 8;

/** Somebody at a split screen. Every car is theirs to pick, as it leaves the showroom. */
export interface Person {
  name: string;
  model: CarId;
  paint: string;
  assists: Assist[];
  autoThrottle: boolean;
}

export interface SeriesOptions {
  /** Of the next race. */
  circuit: string;
  races: number;
  laps: number;
  rivals: number;
  difficulty: Difficulty;
  weather: Weather;
}

/** Each race's cars, leader first. The people have the first indexes, in the order of their seats. */
export type SeriesResults = readonly (readonly CarResult[])[];

export interface Standing extends CarResult {
  points: number;
  /** In the last race. */
  gained: number;
  wins: number;
}

/** Leader first. A tie goes to more wins, and then to the place in the last race. */
export function standingsOf(results: SeriesResults): Standing[] {
  return results.reduce<Standing[]>((table, cars) => {
    const raced = cars.map((car): Standing => {
      const { points = 0, wins = 0 } = table.find(({ index }) => index === car.index) ?? {};
      const gained = SERIES_POINTS.at(car.place - 1) ?? 0;
      return { ...car, gained, points: points + gained, wins: wins + Number(car.place === 1) };
    });
    const rested = table.filter((row) => !cars.some(({ index }) => index === row.index));
    return [...raced, ...rested.map((row) => ({ ...row, gained: 0 }))].sort(
      (a, b) => b.points - a.points || b.wins - a.wins,
    );
  }, []);
}

const ALIKE_LEVELS = 130;

/** By the summed difference in red, green and blue. */
function looksLike(paint: string, other: string): boolean {
  const level = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const apart = [1, 3, 5].map((at) => Math.abs(level(paint, at) - level(other, at)));
  return apart[0] + apart[1] + apart[2] < ALIKE_LEVELS;
}

/**
 * The people start behind the rivals, and the leader on points starts last. The rivals drive the same
 * models, in other paints for as long as there are any.
 */
export function splitGrid(
  circuit: Pick<Circuit, 'grid'>,
  people: readonly Person[],
  { rivals, difficulty }: SeriesOptions,
  seed: number,
  results: SeriesResults,
): CarSetup[] {
  const count = Math.max(0, Math.min(rivals, circuit.grid.length - people.length));
  const clashes = ({ paint }: { paint: string }): number =>
    Number(people.some((person) => looksLike(person.paint, paint)));
  const field = drawRivals(seed, Infinity, difficulty).sort((a, b) => clashes(a) - clashes(b));
  const order = standingsOf(results)
    .filter(({ isPlayer }) => isPlayer)
    .map(({ index }) => index)
    .reverse();
  return [
    ...people.map(({ name, model, paint, assists }, seat) => ({
      ...stockEntrant(name, model, paint, { kind: 'human' }),
      assists,
      gridSlot: count + 1 + (order.length > 0 ? order.indexOf(seat) : seat),
      seat: { rival: (seat + 1) % people.length },
    })),
    ...field
      .slice(0, count)
      .map((it, i) => ({ ...it, model: people[i % people.length].model, gridSlot: i + 1 })),
  ];
}
