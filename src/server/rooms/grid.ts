import { MAX_CARS } from '../../../components/store';
import type { Settings, Standing } from '../../net/protocol';
import { drawRivals, stockEntrant } from '../../race/field';
import type { CarSetup } from '../../race/setup';
import type { Member } from './people';

/** The sum of the differences in red, green and blue below which two paints are taken for one. */
const ALIKE = 70;

const channels = (paint: string): number[] =>
  [1, 3, 5].map((at) => parseInt(paint.slice(at, at + 2), 16));

const alike = (a: string, b: string): boolean =>
  channels(a).reduce((sum, value, i) => sum + Math.abs(value - channels(b)[i]), 0) < ALIKE;

/**
 * The people's cars and then the rivals', who start ahead of them. The leader on points starts last.
 * The same `seed` brings the same rivals, those who look like nobody first.
 */
export function formRoomGrid(
  people: readonly Member[],
  { cars, difficulty, model }: Settings,
  table: readonly Standing[],
  seed: number,
): CarSetup[] {
  const clashes = ({ name, paint }: { name: string; paint: string }): number =>
    Number(people.some((person) => person.name === name || alike(person.paint, paint)));
  const rivals = drawRivals(seed, MAX_CARS, difficulty, [model])
    .sort((a, b) => clashes(a) - clashes(b))
    .slice(0, Math.max(0, cars - people.length));
  const pointsOf = ({ id }: Member): number => table.find((row) => row.id === id)?.points ?? 0;
  const order = people.toSorted((a, b) => pointsOf(a) - pointsOf(b));
  const field = people.length + rivals.length;
  return [
    ...people.map((person, i) => ({
      ...stockEntrant(person.name, model, person.paint, { kind: 'human' }),
      assists: person.assists,
      gridSlot: rivals.length + order.indexOf(person) + 1,
      seat: field > 1 ? { rival: (i + 1) % Math.max(2, people.length) } : {},
    })),
    ...rivals.map((rival, i) => ({ ...rival, gridSlot: i + 1 })),
  ];
}
