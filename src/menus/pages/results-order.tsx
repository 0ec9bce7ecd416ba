import type { JSX } from 'preact';
import { asShown } from '../../../systems/model/shown';
import { formatDelta, formatTime } from '../../layout/format';
import type { CarResult, PlayerResult } from '../../race/result';
import { driverName, t } from '../../text';
import { CarPicture } from '../parts/car-picture';

export const Podium = ({ cars }: { cars: CarResult[] }): JSX.Element => (
  <ol class="podium" aria-label={t('results.podium')}>
    {cars.slice(0, 3).map(({ index, model, paint, name, isPlayer }, i) => (
      <li key={index} class={isPlayer ? 'player' : undefined} data-medal={3 - i}>
        <CarPicture model={model} paint={paint} />
        <span>{driverName(name)}</span>
        <b>{i + 1}</b>
      </li>
    ))}
  </ol>
);

/** It needs a `title` only beside another table. */
export function Classification(props: { cars: CarResult[]; title: string | null }): JSX.Element {
  const { cars, title } = props;
  const winner = cars[0].timeSeconds ?? 0;
  const fastestLap = Math.min(...cars.map((car) => car.bestLapSeconds ?? Infinity));
  return (
    <div class="card">
      <table class="standings" aria-label={t('results.classification')}>
        {title && <caption>{title}</caption>}
        <thead>
          <tr>
            <th>{t('table.place')}</th>
            <th>{t('table.driver')}</th>
            <th>{t('table.time')}</th>
            <th class="roomy">{t('table.gap')}</th>
            <th>{t('table.bestLap')}</th>
          </tr>
        </thead>
        <tbody>
          {cars.map((car, i) => (
            <tr key={car.index} class={car.isPlayer ? 'player' : undefined}>
              <td>{car.place}</td>
              <th scope="row">
                <CarPicture model={car.model} paint={car.paint} />
                {driverName(car.name)}
              </th>
              <td>
                {car.status === 'finished'
                  ? formatTime(car.timeSeconds)
                  : t(`results.${car.status}`)}
              </td>
              <td class="roomy">
                {i > 0 &&
                  car.timeSeconds !== null &&
                  formatDelta(asShown(car.timeSeconds) - asShown(winner))}
              </td>
              <td class={car.bestLapSeconds === fastestLap ? 'fastest' : undefined}>
                {formatTime(car.bestLapSeconds)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Laps({ result: { lapSeconds } }: { result: PlayerResult }): JSX.Element {
  const best = Math.min(...lapSeconds);
  return (
    <dl class="card figures laps" aria-label={t('results.yourLaps')}>
      {lapSeconds.map((seconds, i) => (
        <div key={i}>
          <dt>{t('results.lap', { lap: i + 1 })}</dt>
          <dd class={seconds === best ? 'fastest' : undefined}>{formatTime(seconds)}</dd>
        </div>
      ))}
    </dl>
  );
}
