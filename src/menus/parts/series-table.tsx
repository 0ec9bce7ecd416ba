import type { JSX } from 'preact';
import { seriesTable } from '../../profile/career/grand-prix';
import type { SeriesRun } from '../../profile/profile';
import { SERIES, type SeriesId } from '../../profile/career/series';
import { driverName, t } from '../../text';
import { useMenus } from '../controller';
import { CarPicture } from './car-picture';

export function SeriesTable({ id, run }: { id: SeriesId; run: SeriesRun }): JSX.Element {
  const { name, circuits } = SERIES[id];
  return (
    <table class="standings" aria-label={t('table.ofSeries', { series: name })}>
      <caption>{t('series.after', { round: run.rounds.length, rounds: circuits.length })}</caption>
      <thead>
        <tr>
          <th>{t('table.place')}</th>
          <th>{t('table.driver')}</th>
          {circuits.map((_, round) => (
            <th key={round}>{t('table.round', { round: round + 1 })}</th>
          ))}
          <th>{t('table.points')}</th>
        </tr>
      </thead>
      <tbody>
        {seriesTable(useMenus().profile, id, run).map((row, i) => (
          <tr key={row.driver} class={row.isPlayer ? 'player' : undefined}>
            <td>{i + 1}</td>
            <th scope="row">
              <CarPicture model={row.model} paint={row.paint} />
              {driverName(row.name)}
            </th>
            {circuits.map((_, round) => (
              <td key={round}>
                {round < row.places.length ? t('unit.place', { place: row.places[round] }) : '–'}
              </td>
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
