import type { ComponentChild, JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { asShown } from '../../../systems/model/shown';
import { formatDelta, formatTime } from '../../layout/format';
import { cupStanding, type EventOutcome } from '../../profile/career/career';
import { cupOf, EVENTS, type CareerEvent } from '../../profile/career/events';
import type { NewRecord } from '../../profile/finish/finish';
import type { Purchase } from '../../profile/garage/garage';
import { nextRound, runOf, runTrophy, seriesTable } from '../../profile/career/grand-prix';
import { MEDAL_NAMES, targetsOf, type Medal } from '../../profile/career/medals';
import { OBJECTIVES } from '../../profile/career/objective';
import { SERIES, type SeriesId } from '../../profile/career/series';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Credits, MedalBadge, Trophy } from '../parts/awards';
import type { ResultsView } from '../services';

/** What it would take to do better. */
function advice(event: CareerEvent, { medal, inTime }: EventOutcome): string {
  const { thresholds, limitSeconds } = targetsOf(event);
  if (!inTime) return t('rewards.overLimit', { limit: formatTime(limitSeconds) });
  if (medal === 3) return t('rewards.best');
  const threshold = OBJECTIVES[event.objective].format(thresholds[medal]);
  return t('rewards.needs', { metal: MEDAL_NAMES[medal + 1], threshold });
}

function Verdict({ event, outcome }: { event: CareerEvent; outcome: EventOutcome }): JSX.Element {
  const { tally, format } = OBJECTIVES[event.objective];
  const { medal, value } = outcome;
  return (
    <div class="verdict">
      <MedalBadge medal={medal} />
      <div>
        <h2>{medal ? t('medal.won', { metal: MEDAL_NAMES[medal] }) : t('medal.none')}</h2>
        <p>
          {tally ? say(tally(value)) : t('rewards.time', { time: format(value) })}{' '}
          <span class="muted">· {advice(event, outcome)}</span>
        </p>
      </div>
    </div>
  );
}

const TrophyVerdict = ({ trophy, of }: { trophy: Medal; of: string }): JSX.Element => (
  <div class="verdict">
    <Trophy medal={trophy} />
    <div>
      <h2>{trophy ? t('medal.trophy', { metal: MEDAL_NAMES[trophy] }) : t('medal.noTrophy')}</h2>
      <p>{of}</p>
    </div>
  </div>
);

function CupVerdict({ event, trophy }: { event: CareerEvent; trophy: Medal }): JSX.Element | null {
  const { profile } = useMenus();
  const cup = cupOf(event);
  if (!cup || !trophy) return null;
  const { points, maxPoints } = cupStanding(profile, cup);
  return (
    <TrophyVerdict
      trophy={trophy}
      of={t('cup.standing', { cup: cup.name, points, most: maxPoints })}
    />
  );
}

function SeriesVerdict({ id }: { id: SeriesId }): JSX.Element | null {
  const { profile } = useMenus();
  const run = runOf(profile, id);
  if (!run || nextRound(profile, id)) return null;
  const trophy = runTrophy(id, run);
  const series = SERIES[id].name;
  const place = seriesTable(profile, id, run).findIndex(({ isPlayer }) => isPlayer) + 1;
  const of = trophy
    ? t('series.wonAt', { series, difficulty: run.difficulty })
    : t('series.lost', { series, place });
  return <TrophyVerdict trophy={trophy} of={of} />;
}

const purchaseText = ({ item, car }: Purchase): string =>
  item === 'car'
    ? t('rewards.affordableCar', { car: CARS[car].name })
    : t('rewards.affordableUpgrade', { item });

function recordText({ of, seconds, previousSeconds }: NewRecord): string {
  const record = { of, time: formatTime(seconds) };
  if (previousSeconds === null) return t('rewards.firstRecord', record);
  return t('rewards.record', {
    ...record,
    gain: formatDelta(asShown(seconds) - asShown(previousSeconds)),
  });
}

export function Rewards(props: { view: ResultsView; verdict: ComponentChild }): JSX.Element {
  const { summary, entry, attack } = props.view;
  if (summary.kind === 'unranked') return <p class="card unranked">{say(summary.reason)}</p>;
  const { event, payout, credits, records, affordable, achievements = [] } = summary;
  const news = [
    // In a challenge the time to beat was the friend's.
    ...(attack?.duel ? [] : records.map(recordText)),
    ...(event?.unlocked ?? []).map((id) => t('rewards.unlocked', { event: EVENTS[id].name })),
    ...(affordable ? [purchaseText(affordable)] : []),
  ];
  return (
    <div class="card rewards">
      {event && entry?.kind === 'career' && (
        <>
          <CupVerdict event={EVENTS[entry.event]} trophy={event.trophy} />
          <Verdict event={EVENTS[entry.event]} outcome={event} />
        </>
      )}
      {entry?.kind === 'grand-prix' && <SeriesVerdict id={entry.series} />}
      {props.verdict}
      {achievements.length > 0 && (
        <ul class="news">
          {achievements.map((name) => (
            <li key={name.key} class="feat">
              {t('achievement.earned', { name })}
            </li>
          ))}
        </ul>
      )}
      <dl class="ledger">
        {payout.map((line) => (
          <div key={line.label.key}>
            <dt>{say(line.label)}</dt>
            <dd>{t('rewards.credits', { credits: line.credits })}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{t('rewards.earned')}</dt>
          <dd>
            <Credits amount={credits} gain />
          </dd>
        </div>
      </dl>
      {news.length > 0 && (
        <ul class="news">
          {news.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
