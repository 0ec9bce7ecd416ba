import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { formatTime } from '../../layout/format';
import { eventLock, medalIn, roundPoints } from '../../profile/career/career';
import { CAREER_RIVALS, cupOf, type CareerEvent } from '../../profile/career/events';
import { targetsOf, type Medal } from '../../profile/career/medals';
import { OBJECTIVES } from '../../profile/career/objective';
import { circuitTitle, say, t } from '../../text';
import { useMenus } from '../controller';
import { Credits, MedalBadge } from './awards';
import { Button } from './button';
import { CircuitMap } from './circuit-map';
import { Icon } from './icon';

const MEDALS: readonly Medal[] = [3, 2, 1];

export function Thresholds({ event }: { event: CareerEvent }): JSX.Element {
  const { thresholds } = targetsOf(event);
  return (
    <ul class="thresholds" aria-label={t('card.thresholds')}>
      {MEDALS.map((medal) => (
        <li key={medal}>
          <MedalBadge medal={medal} />
          {say(OBJECTIVES[event.objective].format(thresholds[medal - 1]))}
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
      label={t(locked ? 'card.raceLocked' : 'card.race', { event: event.name })}
      first={first}
      refused={locked}
      onPress={() => menus.start({ kind: 'career', event: event.id })}
    >
      {locked ? t('card.locked') : t('card.start')}
      <Icon name={locked ? 'lock' : 'next'} />
    </Button>
  );
}

function carNote({ car, par }: CareerEvent): string {
  if (car) return t('card.inCar', { car: CARS[car].name });
  return t(par.engine + par.grip > 0 ? 'card.setForTuned' : 'card.setFor', {
    car: CARS[par.model].name,
  });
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
    circuitTitle(circuit?.name),
    t('unit.laps', { laps: event.laps }),
    event.field
      ? t('card.rivals', { count: CAREER_RIVALS, difficulty: event.field.difficulty })
      : t('card.solo'),
  ];
  return (
    <article class={lock ? 'card event locked' : 'card event'} aria-label={say(event.name)}>
      <div class="event-head">
        <CircuitMap circuit={circuit} />
        <div class="event-name">
          <h2>{say(event.name)}</h2>
          <p class="muted">{facts.join(' · ')}</p>
        </div>
        <MedalBadge medal={medal} />
      </div>
      <p class="brief">
        {limitSeconds === null
          ? t('card.brief', { aim: brief })
          : t('card.briefWithin', { aim: brief, limit: formatTime(limitSeconds) })}{' '}
        <span class="muted">{carNote(event)}</span>
      </p>
      <Thresholds event={event} />
      {lock && (
        <p class="lock">
          <Icon name="lock" />
          {say(lock)}
        </p>
      )}
      <div class="event-foot">
        <dl class="figures">
          <div>
            <dt>{medal ? t('card.paid') : t('card.reward')}</dt>
            <dd>
              <Credits amount={event.credits} />
            </dd>
          </div>
          <div>
            <dt>{t('card.best')}</dt>
            <dd>{best === null ? '–' : say(format(best))}</dd>
          </div>
          {cupOf(event) && (
            <div>
              <dt>{t('table.points')}</dt>
              <dd>{roundPoints(profile, event.id)}</dd>
            </div>
          )}
        </dl>
        {children}
      </div>
    </article>
  );
}
