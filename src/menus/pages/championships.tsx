import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cupStanding, suggestedEvent } from '../../profile/career/career';
import { cupOf, CUPS, EVENTS, type Cup } from '../../profile/career/events';
import { nextRound, trophiesOf } from '../../profile/career/grand-prix';
import { betterMedal, type Medal } from '../../profile/career/medals';
import { SERIES, SERIES_IDS, type SeriesId } from '../../profile/career/series';
import { useMenus, type MenuController } from '../controller';
import { Credits, Trophy } from '../parts/awards';
import { Button } from '../parts/button';
import { EventCard, RaceButton } from '../parts/event-card';
import { Frame } from '../parts/frame';
import { useChosenInView } from '../parts/use-in-view';
import { SeriesPanel } from './series-panel';

type Championship = Cup | SeriesId;

/** What was last raced, or else a Grand Prix under way, or else the cup being worked on. */
function mostRelevant({ lastEntry, profile }: MenuController): Championship {
  if (lastEntry?.kind === 'grand-prix') return lastEntry.series;
  return (
    (lastEntry?.kind === 'career' ? cupOf(EVENTS[lastEntry.event]) : undefined) ??
    SERIES_IDS.find((id) => nextRound(profile, id)) ??
    CUPS.find((cup) => !cupStanding(profile, cup).trophy) ??
    SERIES_IDS[0]
  );
}

function CupPanel({ cup }: { cup: Cup }): JSX.Element {
  const { profile } = useMenus();
  const rounds = cup.rounds.map((id) => EVENTS[id]);
  const first = suggestedEvent(profile, rounds) ?? rounds[0];
  return (
    <div class="cup scroller">
      <p class="muted">
        {cupStanding(profile, cup).trophy ? 'Complete: it paid' : 'A medal in every round pays'}{' '}
        <Credits amount={cup.credits} />. The trophy matches your lowest medal.
      </p>
      <div class="cards">
        {rounds.map((event) => (
          <EventCard key={event.id} event={event}>
            <RaceButton event={event} first={event === first} />
          </EventCard>
        ))}
      </div>
    </div>
  );
}

export function ChampionshipsPage(): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const [shown, show] = useState(() => mostRelevant(menus));
  const tab = (it: Championship, name: string, note: string, trophy: Medal): JSX.Element => (
    <Button key={name} tone="bare" class="tile tab" chosen={it === shown} onPress={() => show(it)}>
      <Trophy medal={trophy} />
      <b>{name}</b>
      <small>{note}</small>
    </Button>
  );
  return (
    <Frame title="Championships" class="championships">
      <div
        class="tabs"
        role="group"
        aria-label="Cups and Grand Prix series"
        ref={useChosenInView(shown)}
      >
        {CUPS.map((cup) => {
          const { points, maxPoints, trophy } = cupStanding(profile, cup);
          return tab(cup, cup.name, `${points} of ${maxPoints} points`, trophy);
        })}
        {SERIES_IDS.map((id) => {
          const due = nextRound(profile, id);
          const best = Object.values(trophiesOf(profile, id)).reduce(betterMedal, 0);
          return tab(id, SERIES[id].name, due ? `Round ${due.round + 1} next` : 'Grand Prix', best);
        })}
      </div>
      {typeof shown === 'string' ? (
        <SeriesPanel key={shown} id={shown} />
      ) : (
        <CupPanel cup={shown} />
      )}
    </Frame>
  );
}
