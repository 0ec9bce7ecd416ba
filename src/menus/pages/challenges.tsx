import type { JSX } from 'preact';
import { medalIn, suggestedEvent } from '../../profile/career/career';
import { CHALLENGES } from '../../profile/career/events';
import { t } from '../../text';
import { useMenus } from '../controller';
import { EventCard, RaceButton } from '../parts/event-card';
import { Frame } from '../parts/frame';

export function ChallengesPage(): JSX.Element {
  const { profile, lastEntry } = useMenus();
  const won = CHALLENGES.filter(({ id }) => medalIn(profile, id)).length;
  const latest = CHALLENGES.find(
    ({ id }) => lastEntry?.kind === 'career' && id === lastEntry.event,
  );
  const first = latest ?? suggestedEvent(profile, CHALLENGES) ?? CHALLENGES[0];
  return (
    <Frame
      title={t('page.challenges')}
      subtitle={t('career.medals', { won, all: CHALLENGES.length })}
      class="challenges"
    >
      <div class="cards scroller">
        {CHALLENGES.map((event) => (
          <EventCard key={event.id} event={event}>
            <RaceButton event={event} first={event === first} />
          </EventCard>
        ))}
      </div>
    </Frame>
  );
}
