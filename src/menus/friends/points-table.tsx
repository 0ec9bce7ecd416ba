import type { JSX } from 'preact';
import type { CarId } from '../../../components/cars';
import { t } from '../../text';
import { CarPicture } from '../parts/car-picture';
import './friends.css';

export interface PointsRow {
  name: string;
  model: CarId;
  paint: string;
  points: number;
  /** In the last race. */
  gained: number;
  /** Whether it stands out, as the reader's own. */
  marked: boolean;
}

/** The rows come leader first. */
export const PointsTable = ({ rows }: { rows: readonly PointsRow[] }): JSX.Element => (
  <table class="standings points-table" aria-label={t('friends.table')}>
    <thead>
      <tr>
        <th>{t('table.place')}</th>
        <th>{t('table.driver')}</th>
        <th>{t('friends.lastRace')}</th>
        <th>{t('table.points')}</th>
      </tr>
    </thead>
    <tbody>
      {rows.map(({ name, model, paint, points, gained, marked }, i) => (
        <tr key={i} class={marked ? 'player' : undefined}>
          <td>{i + 1}</td>
          <th scope="row">
            <CarPicture model={model} paint={paint} />
            <bdi>{name}</bdi>
          </th>
          <td>{gained > 0 && t('friends.gained', { points: gained })}</td>
          <td>
            <b>{points}</b>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
