import type { JSX } from 'preact';
import { message } from '../../formats/message';
import { eventLock, medalIn, suggestedEvent } from '../../profile/career/career';
import { CHALLENGES, CUPS, EVENTS, type CareerEvent } from '../../profile/career/events';
import { OBJECTIVES } from '../../profile/career/objective';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge } from '../parts/awards';
import { Button } from '../parts/button';
import { CarLink } from '../parts/car-link';
import { CircuitMap } from '../parts/circuit-map';
import { EventCard, RaceButton } from '../parts/event-card';
import { Frame, Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import { useChosenInView } from '../parts/use-in-view';
import { usePick } from '../parts/use-pick';

const GROUPS = [
  ...CUPS.map(({ name, rounds }) => ({ name, events: rounds.map((id) => EVENTS[id]) })),
  { name: message('page.challenges'), events: CHALLENGES },
];

const BESIDE = [
  ['championships', 'cup'],
  ['challenges', 'watch'],
] as const;

function EventTile(props: { event: CareerEvent; chosen: boolean; onPress(): void }): JSX.Element {
  const { event, chosen, onPress } = props;
  const menus = useMenus();
  const locked = eventLock(menus.profile, event) !== null;
  return (
    <Button
      tone="bare"
      class={locked ? 'tile row locked' : 'tile row'}
      chosen={chosen}
      onPress={onPress}
    >
      <CircuitMap circuit={menus.circuit(event.circuit)} />
      <b>{say(event.name)}</b>
      <small>
        {t('career.tile', { objective: OBJECTIVES[event.objective].name, laps: event.laps })}
        {locked && <span class="unseen">{t('career.locked')}</span>}
      </small>
      <span class="badge">
        {locked ? <Icon name="lock" /> : <MedalBadge medal={medalIn(menus.profile, event.id)} />}
      </span>
    </Button>
  );
}

export function CareerPage(): JSX.Element {
  const menus = useMenus();
  const { profile, lastEntry } = menus;
  const latest = EVENTS[lastEntry?.kind === 'career' ? lastEntry.event : 0];
  const [event, setEvent] = usePick('career', suggestedEvent(profile) ?? latest);
  const won = EVENTS.filter(({ id }) => medalIn(profile, id)).length;
  const actions = (
    <>
      <CarLink model={event.car} />
      <RaceButton event={event} first />
    </>
  );
  return (
    <Frame
      title={t('page.career')}
      subtitle={t('career.medals', { won, all: EVENTS.length })}
      class="career split"
      actions={actions}
    >
      <nav class="beside" aria-label={t('career.more')}>
        {BESIDE.map(([page, icon]) => (
          <Button key={page} opens={page} onPress={() => menus.open(page)}>
            <Icon name={icon} />
            {t(`page.${page}`)}
          </Button>
        ))}
      </nav>
      <div class="ladder scroller" ref={useChosenInView(event)}>
        {GROUPS.map(({ name, events }) => (
          <section key={name.key} aria-label={say(name)}>
            <h2>{say(name)}</h2>
            <div class="tiles">
              {events.map((it) => (
                <EventTile
                  key={it.id}
                  event={it}
                  chosen={it === event}
                  onPress={() => setEvent(it)}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
      <Scroller label={t('career.chosen')} class="feature">
        <EventCard event={event} />
      </Scroller>
    </Frame>
  );
}
