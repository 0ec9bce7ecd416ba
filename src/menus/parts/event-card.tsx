import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { formatTime } from '../../layout/format';
import { eventLock, medalIn, roundPoints } from '../../profile/career/career';
import { CAREER_RIVALS, cupOf, type CareerEvent } from '../../profile/career/events';
import { targetsOf, type Medal } from '../../profile/career/medals';
import { OBJECTIVES } from '../../profile/career/objective';
import { useMenus } from '../controller';
import { buildName, counted } from '../wording';
import { Credits, MedalBadge } from './awards';
import { Button } from './button';
import { CircuitMap } from './circuit-map';
import { Icon } from './icon';

const MEDALS: readonly Medal[] = [3, 2, 1];

export function Thresholds({ event }: { event: CareerEvent }): JSX.Element {
  const { thresholds } = targetsOf(event);
  return (
    <ul class="thresholds" aria-label="Medal thresholds">
      {MEDALS.map((medal) => (
        <li key={medal}>
          <MedalBadge medal={medal} />
          {OBJECTIVES[event.objective].format(thresholds[medal - 1])}
        </li>
      ))}
    </ul>
  );
}

export function RaceButton({ event, first }: { event: CareerEvent; first?: boolean }): JSX.Element {
  const menus = useMenus();
  const locked = eventLock(menus.profile, event) !== null;
  return (
    <Button
      tone="primary"
      label={`${locked ? 'Locked:' : 'Race'} ${event.name}`}
      first={first}
      refused={locked}
      onPress={() => menus.start({ kind: 'career', event: event.id })}
    >
      {locked ? 'Locked' : 'Race'}
      <Icon name={locked ? 'lock' : 'next'} />
    </Button>
  );
}

/** All that there is to know about an event. */
export function EventCard({
  event,
  children,
}: {
  event: CareerEvent;
  children?: JSX.Element;
}): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const circuit = menus.circuit(event.circuit);
  const { brief, format } = OBJECTIVES[event.objective];
  const { limitSeconds } = targetsOf(event);
  const medal = medalIn(profile, event.id);
  const best = profile.events[event.id]?.best ?? null;
  const lock = eventLock(profile, event);
  const facts = [
    circuit?.name,
    counted(event.laps, 'lap'),
    event.field ? `${CAREER_RIVALS} ${event.field.difficulty} rivals` : 'solo',
  ];
  return (
    <article class={lock ? 'card event locked' : 'card event'} aria-label={event.name}>
      <div class="event-head">
        <CircuitMap circuit={circuit} />
        <div class="event-name">
          <h2>{event.name}</h2>
          <p class="muted">{facts.join(' · ')}</p>
        </div>
        <MedalBadge medal={medal} />
      </div>
      <p class="brief">
        {brief}
        {limitSeconds !== null && `, within ${formatTime(limitSeconds)}`}.{' '}
        <span class="muted">
          {event.car ? `In the ${CARS[event.car].name}.` : `Set for a ${buildName(event.par)}.`}
        </span>
      </p>
      <Thresholds event={event} />
      {lock && (
        <p class="lock">
          <Icon name="lock" />
          {lock}
        </p>
      )}
      <div class="event-foot">
        <dl class="figures">
          <div>
            <dt>{medal ? 'Paid' : 'Reward'}</dt>
            <dd>
              <Credits amount={event.credits} />
            </dd>
          </div>
          <div>
            <dt>Best</dt>
            <dd>{best === null ? '–' : format(best)}</dd>
          </div>
          {cupOf(event) && (
            <div>
              <dt>Points</dt>
              <dd>{roundPoints(profile, event.id)}</dd>
            </div>
          )}
        </dl>
        {children}
      </div>
    </article>
  );
}
