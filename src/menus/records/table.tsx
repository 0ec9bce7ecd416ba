import type { JSX } from 'preact';
import type { Theme } from '../../../components/circuit';
import { formatTime } from '../../layout/format';
import type { CarRecord, CircuitRecord } from '../../profile/profile';
import { CATEGORIES, recordIn, unclaimedIn } from '../../profile/records/by-car';
import { bestTimesOf } from '../../profile/records/records';
import { circuitTitle, t } from '../../text';
import { useMenus } from '../controller';
import { buildText, categoryText } from './wording';
import './records.css';

const rowsOf = (record: CircuitRecord, theme?: Theme): (CarRecord & { label: string })[] =>
  [
    ...CATEGORIES.map((it) => ({ ...recordIn(record, it), label: categoryText(it, theme) })),
    { ...unclaimedIn(record), label: t('records.unknownCar') },
  ].filter(({ lap, times }) => lap || Object.keys(times).length > 0);

function Row({ row }: { row: CarRecord & { label: string } }): JSX.Element {
  const lapBuild = row.lap && buildText(row.lap);
  return (
    <tr>
      <th scope="row">
        {row.label} <small class="muted">{lapBuild}</small>
      </th>
      <td>{formatTime(row.lap?.seconds ?? null)}</td>
      <td>
        {bestTimesOf(row).map((time) => (
          <span key={`${time.kind} ${time.laps}`}>
            <small class="muted">
              {time.kind === 'race' ? t('unit.laps', { laps: time.laps }) : t(`kind.${time.kind}`)}
            </small>{' '}
            {formatTime(time.seconds)}
            {buildText(time) !== lapBuild && <small class="muted"> {buildText(time)}</small>}
          </span>
        ))}
      </td>
    </tr>
  );
}

/** Every circuit that has been raced, with a row for each car and weather. */
export function Records(): JSX.Element {
  const { profile, services } = useMenus();
  const circuits = new Map(services.circuits().map((circuit) => [circuit.key, circuit]));
  const records = Object.entries(profile.records);
  if (records.length === 0) return <p class="muted">{t('save.profile.noRecords')}</p>;
  return (
    <table class="records">
      <thead>
        <tr>
          <th>{t('save.profile.circuit')}</th>
          <th>{t('save.profile.bestLap')}</th>
          <th>{t('save.profile.bestTimes')}</th>
        </tr>
      </thead>
      {records.map(([key, record]) => (
        <tbody key={key}>
          <tr class="venue">
            <th scope="rowgroup" colSpan={3}>
              {circuitTitle(circuits.get(key)?.name ?? record.name ?? '') ||
                t('save.profile.earlierCircuit')}{' '}
              <small class="muted">{t('records.finishes', { count: record.finishes })}</small>
            </th>
          </tr>
          {rowsOf(record, circuits.get(key)?.theme).map((row) => (
            <Row key={row.label} row={row} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
