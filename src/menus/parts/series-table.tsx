import type { JSX } from 'preact';
import { ordinal } from '../../layout/format';
import { seriesTable } from '../../profile/career/grand-prix';
import type { SeriesRun } from '../../profile/profile';
import { SERIES, type SeriesId } from '../../profile/career/series';
import { useMenus } from '../controller';
import { CarPicture } from './car-picture';

export function SeriesTable({ id, run }: { id: SeriesId; run: SeriesRun }): JSX.Element {
  const { name, circuits } = SERIES[id];
  return (
    <table class="standings" aria-label={`${name} table`}>
      <thead>
        <tr>
          <th>Pos</th>
          <th>Driver</th>
          {circuits.map((_, round) => (
            <th key={round}>R{round + 1}</th>
          ))}
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {seriesTable(useMenus().profile, id, run).map((row, i) => (
          <tr key={row.driver} class={row.isPlayer ? 'player' : undefined}>
            <td>{i + 1}</td>
            <th scope="row">
              <CarPicture model={row.model} paint={row.paint} />
              {row.name}
            </th>
            {circuits.map((_, round) => (
              <td key={round}>{round < row.places.length ? ordinal(row.places[round]) : '–'}</td>
            ))}
            <td>
              <b>{row.points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
