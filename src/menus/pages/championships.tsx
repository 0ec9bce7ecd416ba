import type { JSX } from 'preact';
import type { Message } from '../../formats/message';
import { cupStanding, suggestedEvent } from '../../profile/career/career';
import { cupOf, CUPS, EVENTS, type Cup } from '../../profile/career/events';
import { nextRound, trophiesOf } from '../../profile/career/grand-prix';
import { betterMedal, type Medal } from '../../profile/career/medals';
import { SERIES, SERIES_IDS, type SeriesId } from '../../profile/career/series';
import { say, t, weave } from '../../text';
import { useMenus, type MenuController } from '../controller';
import { Credits, Trophy } from '../parts/awards';
import { Button } from '../parts/button';
import { EventCard, RaceButton } from '../parts/event-card';
import { Frame } from '../parts/frame';
import { useChosenInView } from '../parts/use-in-view';
import { SeriesPanel } from './series-panel';
import { usePick } from '../parts/use-pick';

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
        {weave(cupStanding(profile, cup).trophy ? 'cup.paid' : 'cup.pays', {
          credits: <Credits amount={cup.credits} />,
        })}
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
  const [shown, show] = usePick('championships', mostRelevant(menus));
  const tab = (it: Championship, name: Message, note: string, trophy: Medal): JSX.Element => (
    <Button
      key={name.key}
      tone="bare"
      class="tile tab"
      chosen={it === shown}
      onPress={() => show(it)}
    >
      <Trophy medal={trophy} />
      <b>{say(name)}</b>
      <small>{note}</small>
    </Button>
  );
  return (
    <Frame title={t('page.championships')} class="championships">
      <div class="tabs" role="group" aria-label={t('series.tabs')} ref={useChosenInView(shown)}>
        {CUPS.map((cup) => {
          const { points, maxPoints, trophy } = cupStanding(profile, cup);
          return tab(cup, cup.name, t('cup.points', { points, most: maxPoints }), trophy);
        })}
        {SERIES_IDS.map((id) => {
          const due = nextRound(profile, id);
          const best = Object.values(trophiesOf(profile, id)).reduce(betterMedal, 0);
          const note = due
            ? t('series.nextRound', { round: due.round + 1 })
            : t('series.grandPrix');
          return tab(id, SERIES[id].name, note, best);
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
