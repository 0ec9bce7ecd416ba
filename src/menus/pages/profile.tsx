import type { JSX } from 'preact';
import { DIFFICULTIES } from '../../../components/rival';
import { formatTime } from '../../layout/format';
import { cupStanding, medalIn } from '../../profile/career/career';
import { CUPS, EVENTS } from '../../profile/career/events';
import { trophiesOf } from '../../profile/career/grand-prix';
import { bestTimesOf } from '../../profile/records/records';
import { SERIES, SERIES_IDS } from '../../profile/career/series';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge, Trophy } from '../parts/awards';
import { Frame, Scroller } from '../parts/frame';
import { SaveActions } from '../saves/actions';
import { SafetyCard } from '../saves/safety-card';
import { formatCount, formatDistance, formatDuration } from '../wording';

function Totals(): JSX.Element {
  const { totals, settings, cars } = useMenus().profile;
  const figures = {
    finishes: formatCount(totals.finishes),
    wins: formatCount(totals.wins),
    podiums: formatCount(totals.podiums),
    cleanRaces: formatCount(totals.cleanRaces),
    distance: formatDistance(totals.metres, settings.units),
    time: formatDuration(totals.seconds),
    earned: formatCount(totals.creditsEarned),
    cars: formatCount(Object.keys(cars).length),
  };
  return (
    <dl class="card figures totals">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{t(`save.figure.${name as keyof typeof figures}`)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Cabinet(): JSX.Element {
  const { profile } = useMenus();
  return (
    <>
      <section class="card">
        <h2>{t('save.figure.medals')}</h2>
        <ul class="shelf">
          {EVENTS.map(({ id, name }) => (
            <li key={id}>
              <MedalBadge medal={medalIn(profile, id)} />
              {say(name)}
            </li>
          ))}
          {CUPS.map((cup) => (
            <li key={cup.name.key}>
              <Trophy medal={cupStanding(profile, cup).trophy} />
              {say(cup.name)}
            </li>
          ))}
        </ul>
      </section>
      <section class="card">
        <h2>{t('save.profile.trophies')}</h2>
        <table class="trophies">
          <thead>
            <tr>
              <th>{t('save.profile.series')}</th>
              {DIFFICULTIES.map((difficulty) => (
                <th key={difficulty}>{t(`difficulty.${difficulty}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {SERIES_IDS.map((id) => (
              <tr key={id}>
                <th scope="row">{say(SERIES[id].name)}</th>
                {DIFFICULTIES.map((difficulty) => (
                  <td key={difficulty}>
                    <Trophy medal={trophiesOf(profile, id)[difficulty] ?? 0} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Records(): JSX.Element {
  const { profile, services } = useMenus();
  const names = new Map(services.circuits().map(({ key, name }) => [key, name]));
  const records = Object.entries(profile.records);
  if (records.length === 0) return <p class="muted">{t('save.profile.noRecords')}</p>;
  return (
    <table class="records">
      <thead>
        <tr>
          <th>{t('save.profile.circuit')}</th>
          <th>{t('save.figure.finishes')}</th>
          <th>{t('save.profile.bestLap')}</th>
          <th>{t('save.profile.bestTimes')}</th>
        </tr>
      </thead>
      <tbody>
        {records.map(([key, record]) => (
          <tr key={key}>
            <th scope="row">{names.get(key) ?? record.name ?? t('save.profile.earlierCircuit')}</th>
            <td>{formatCount(record.finishes)}</td>
            <td>{formatTime(record.bestLapSeconds)}</td>
            <td>
              {bestTimesOf(record).map(({ kind, laps, seconds }) => (
                <span key={`${kind} ${laps}`}>
                  <small class="muted">
                    {kind === 'race' ? t('unit.laps', { laps }) : t(`kind.${kind}`)}
                  </small>{' '}
                  {formatTime(seconds)}
                </span>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const ProfilePage = (): JSX.Element => (
  <Frame title={t('save.profile.title')} class="profile" actions={<SaveActions />}>
    <Scroller label={t('save.profile.achievements')} class="cards">
      <Totals />
      <Cabinet />
      <section class="card whole">
        <h2>{t('save.figure.records')}</h2>
        <Records />
      </section>
      <SafetyCard />
    </Scroller>
  </Frame>
);
