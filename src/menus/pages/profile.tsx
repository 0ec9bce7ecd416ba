import type { JSX } from 'preact';
import { DIFFICULTIES } from '../../../components/rival';
import { cupStanding, medalIn } from '../../profile/career/career';
import { CUPS, EVENTS } from '../../profile/career/events';
import { trophiesOf } from '../../profile/career/grand-prix';
import { SERIES, SERIES_IDS } from '../../profile/career/series';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge, Trophy } from '../parts/awards';
import { Frame, Scroller } from '../parts/frame';
import { Records } from '../records/table';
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
