import type { RoomResult, Standing } from '../../net/protocol';
import { SERIES_POINTS } from '../../profile/career/series';

/** The table after one more race. A tie goes to more wins, and then to the place in that race. */
export function addResult(table: readonly Standing[], { cars, seats }: RoomResult): Standing[] {
  const raced = cars.map(({ index, name, paint, place }): Standing => {
    const isPerson = index < seats.length;
    const before = table.find((row) =>
      isPerson ? row.id === seats[index] : row.id === null && row.name === name,
    );
    const gained = SERIES_POINTS.at(place - 1) ?? 0;
    const wins = (before?.wins ?? 0) + Number(place === 1);
    const points = (before?.points ?? 0) + gained;
    return { id: isPerson ? seats[index] : null, name, paint, points, gained, wins };
  });
  const rested = table
    .filter(
      ({ id, name }) => !raced.some((it) => it.id === id && (id !== null || it.name === name)),
    )
    .map((row) => ({ ...row, gained: 0 }));
  return [...raced, ...rested].sort((a, b) => b.points - a.points || b.wins - a.wins);
}
