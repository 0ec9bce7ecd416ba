import type { JSX } from 'preact';
import { DIFFICULTIES } from '../../../components/rival';
import { formatTime } from '../../layout/format';
import { cupStanding, medalIn } from '../../profile/career/career';
import { CUPS, EVENTS } from '../../profile/career/events';
import { trophiesOf } from '../../profile/career/grand-prix';
import { bestTimesOf } from '../../profile/records/records';
import { SERIES, SERIES_IDS } from '../../profile/career/series';
import { say } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge, Trophy } from '../parts/awards';
import { capitalised } from '../parts/fields';
import { Frame, Scroller } from '../parts/frame';
import { counted, formatCount, formatDistance, formatDuration, KIND_NAMES } from '../wording';
import { SaveActions } from './save-actions';

function Totals(): JSX.Element {
  const { totals, settings, cars } = useMenus().profile;
  const figures = {
    Finishes: formatCount(totals.finishes),
    Wins: formatCount(totals.wins),
    Podiums: formatCount(totals.podiums),
    'Clean races': formatCount(totals.cleanRaces),
    Distance: formatDistance(totals.metres, settings.units),
    'Time raced': formatDuration(totals.seconds),
    'Credits earned': formatCount(totals.creditsEarned),
    Cars: Object.keys(cars).length,
  };
  return (
    <dl class="card figures totals">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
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
        <h2>Medals</h2>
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
        <h2>Grand Prix trophies</h2>
        <table class="trophies">
          <thead>
            <tr>
              <th>Series</th>
              {DIFFICULTIES.map((difficulty) => (
                <th key={difficulty}>{capitalised(difficulty)}</th>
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
  if (records.length === 0) return <p class="muted">Finish a race to set your first record.</p>;
  return (
    <table class="records">
      <thead>
        <tr>
          <th>Circuit</th>
          <th>Finishes</th>
          <th>Best lap</th>
          <th>Best times</th>
        </tr>
      </thead>
      <tbody>
        {records.map(([key, record]) => (
          <tr key={key}>
            <th scope="row">{names.get(key) ?? record.name ?? 'An earlier circuit'}</th>
            <td>{formatCount(record.finishes)}</td>
            <td>{formatTime(record.bestLapSeconds)}</td>
            <td>
              {bestTimesOf(record).map(({ kind, laps, seconds }) => (
                <span key={`${kind} ${laps}`}>
                  <small class="muted">
                    {kind === 'race' ? counted(laps, 'lap') : KIND_NAMES[kind]}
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
  <Frame title="Profile" class="profile" actions={<SaveActions />}>
    <Scroller label="Achievements" class="cards">
      <Totals />
      <Cabinet />
      <section class="card whole">
        <h2>Records</h2>
        <Records />
      </section>
    </Scroller>
  </Frame>
);
