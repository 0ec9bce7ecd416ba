import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { formatDelta, formatTime } from '../../layout/format';
import { cupStanding, type EventOutcome } from '../../profile/career/career';
import { cupOf, EVENTS, type CareerEvent } from '../../profile/career/events';
import type { NewRecord } from '../../profile/finish/finish';
import type { Purchase } from '../../profile/garage/garage';
import { runOf, runTrophy } from '../../profile/career/grand-prix';
import { MEDAL_NAMES, targetsOf, type Medal } from '../../profile/career/medals';
import { OBJECTIVES } from '../../profile/career/objective';
import { SERIES, type SeriesId } from '../../profile/career/series';
import { useMenus } from '../controller';
import { Credits, MedalBadge, Trophy } from '../parts/awards';
import type { ResultsView } from '../services';

/** What it would take to do better. */
function advice(event: CareerEvent, { medal, inTime }: EventOutcome): string {
  const { thresholds, limitSeconds } = targetsOf(event);
  if (!inTime) return `Over the limit of ${formatTime(limitSeconds)}`;
  if (medal === 3) return 'The best there is';
  return `${MEDAL_NAMES[medal + 1]} needs ${OBJECTIVES[event.objective].format(thresholds[medal])}`;
}

function Verdict({ event, outcome }: { event: CareerEvent; outcome: EventOutcome }): JSX.Element {
  const { tally, format } = OBJECTIVES[event.objective];
  const { medal, value } = outcome;
  return (
    <div class="verdict">
      <MedalBadge medal={medal} />
      <div>
        <h2>{medal ? `${MEDAL_NAMES[medal]} medal` : MEDAL_NAMES[0]}</h2>
        <p>
          {tally ?? 'Time'} {format(value)} <span class="muted">· {advice(event, outcome)}</span>
        </p>
      </div>
    </div>
  );
}

const TrophyVerdict = ({ trophy, of }: { trophy: Medal; of: string }): JSX.Element => (
  <div class="verdict">
    <Trophy medal={trophy} />
    <div>
      <h2>{MEDAL_NAMES[trophy]} trophy</h2>
      <p>{of}</p>
    </div>
  </div>
);

function CupVerdict({ event, trophy }: { event: CareerEvent; trophy: Medal }): JSX.Element | null {
  const { profile } = useMenus();
  const cup = cupOf(event);
  if (!cup || !trophy) return null;
  const { points, maxPoints } = cupStanding(profile, cup);
  return <TrophyVerdict trophy={trophy} of={`${cup.name}, ${points} of ${maxPoints} points`} />;
}

function SeriesVerdict({ id }: { id: SeriesId }): JSX.Element | null {
  const run = runOf(useMenus().profile, id);
  const trophy = run ? runTrophy(id, run) : 0;
  if (!run || !trophy) return null;
  return <TrophyVerdict trophy={trophy} of={`${SERIES[id].name}, ${run.difficulty}`} />;
}

const purchaseText = ({ item, car }: Purchase): string =>
  `Now affordable: ${item === 'car' ? CARS[car].name : `${item} upgrade`}`;

function recordText({ of, seconds, previousSeconds }: NewRecord): string {
  const gain = previousSeconds === null ? '' : ` (${formatDelta(seconds - previousSeconds)})`;
  return `New best ${of} ${formatTime(seconds)}${gain}`;
}

export function Rewards({ view: { summary, entry } }: { view: ResultsView }): JSX.Element {
  if (summary.kind === 'unranked') return <p class="card unranked">{summary.reason}</p>;
  const { event, payout, credits, records, affordable } = summary;
  const news = [
    ...records.map(recordText),
    ...(event?.unlocked ?? []).map((id) => `Unlocked: ${EVENTS[id].name}`),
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
      <dl class="ledger">
        {payout.map((line) => (
          <div key={line.label}>
            <dt>{line.label}</dt>
            <dd>+{line.credits}</dd>
          </div>
        ))}
        <div class="total">
          <dt>Credits earned</dt>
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
