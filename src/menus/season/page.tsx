import type { JSX } from 'preact';
import { SEASON_EVENTS, TIERS, tierOf, type Tier } from '../../profile/season/calendar';
import { hasQualifying, type SeasonEvent } from '../../profile/season/event';
import { dueSession, medalsIn, suggestedRound, tierTrophy } from '../../profile/season/progress';
import { seasonCar, seasonLock, seasonRecord } from '../../profile/season/rules';
import { circuitTitle, say, t } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge, Trophy } from '../parts/awards';
import { Button } from '../parts/button';
import { CarLink } from '../parts/car-link';
import { CircuitMap } from '../parts/circuit-map';
import { Frame, Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import { useFetched } from '../parts/use-fetched';
import { useChosenInView } from '../parts/use-in-view';
import { usePick } from '../parts/use-pick';
import { SEQUELS } from '../sequels';
import { weatherName } from '../wording';
import { enterRound } from './enter';
import { RoundCard } from './round-card';
import './season.css';

interface Choosing {
  chosen: boolean;
  onChoose(event: SeasonEvent): void;
}

function TierTab({ tier, chosen, onChoose }: Choosing & { tier: Tier }): JSX.Element {
  const { profile } = useMenus();
  const { events } = tier;
  const due = events.find(({ id }) => !seasonRecord(profile, id).medal) ?? events[0];
  const locked = seasonLock(profile, events[0]) !== null;
  const won = medalsIn(profile, events).length;
  return (
    <Button tone="bare" class="tile tab" chosen={chosen} onPress={() => onChoose(due)}>
      {locked ? <Icon name="lock" /> : <Trophy medal={tierTrophy(profile, tier)} />}
      <b>{say(tier.name)}</b>
      <small>{locked ? t('card.locked') : t('season.won', { won, all: events.length })}</small>
    </Button>
  );
}

function RoundTile({ event, chosen, onChoose }: Choosing & { event: SeasonEvent }): JSX.Element {
  const menus = useMenus();
  const { format, weather, id } = event;
  const circuit = menus.circuit(event.circuit);
  const locked = seasonLock(menus.profile, event) !== null;
  const facts = [t(`season.format.${format}`), weather !== 'dry' && weatherName(weather, circuit)];
  return (
    <Button
      tone="bare"
      class={locked ? 'tile row locked' : 'tile row'}
      chosen={chosen}
      onPress={() => onChoose(event)}
    >
      <CircuitMap circuit={circuit} />
      <b>{circuitTitle(circuit?.name)}</b>
      <small>
        {facts.filter(Boolean).join(' · ')}
        {locked && <span class="unseen">{t('career.locked')}</span>}
      </small>
      <span class="badge">
        {locked ? (
          <Icon name="lock" />
        ) : (
          <MedalBadge medal={seasonRecord(menus.profile, id).medal} />
        )}
      </span>
    </Button>
  );
}

function Actions({ event }: { event: SeasonEvent }): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const locked = seasonLock(profile, event) !== null;
  const due = locked ? 'race' : dueSession(profile, event);
  return (
    <>
      {event.format !== 'one-make' && <CarLink model={seasonCar(profile, event)} />}
      {hasQualifying(event) && !locked && (
        <Button
          tone={due === 'qualifying' ? 'primary' : 'plain'}
          first={due === 'qualifying'}
          onPress={() => enterRound(menus, event, 'qualifying')}
        >
          {t('season.qualify')}
        </Button>
      )}
      <Button
        tone={due === 'race' ? 'primary' : 'plain'}
        label={t(locked ? 'card.raceLocked' : 'card.race', { event: event.name })}
        first={due === 'race'}
        refused={locked}
        onPress={() => enterRound(menus, event, 'race')}
      >
        {locked ? t('card.locked') : t('card.start')}
        <Icon name={locked ? 'lock' : 'next'} />
      </Button>
    </>
  );
}

export function SeasonPage(): JSX.Element {
  const { profile, lastEntry } = useMenus();
  useFetched(SEQUELS.season);
  const latest = SEASON_EVENTS.find(
    ({ id }) => lastEntry?.kind === 'season' && lastEntry.event.id === id,
  );
  const unwon = latest && !seasonRecord(profile, latest.id).medal ? latest : undefined;
  const [event, choose] = usePick(
    'season',
    unwon ?? suggestedRound(profile) ?? latest ?? SEASON_EVENTS[0],
  );
  const shown = tierOf(event);
  const won = medalsIn(profile, SEASON_EVENTS).length;
  return (
    <Frame
      title={t('page.season')}
      subtitle={t('career.medals', { won, all: SEASON_EVENTS.length })}
      class="season split"
      actions={<Actions event={event} />}
    >
      <div class="tabs" role="group" aria-label={t('season.tiers')} ref={useChosenInView(shown)}>
        {TIERS.map((tier) => (
          <TierTab key={tier.id} tier={tier} chosen={tier === shown} onChoose={choose} />
        ))}
      </div>
      <div
        class="tiles scroller"
        role="group"
        aria-label={say(shown.name)}
        ref={useChosenInView(event)}
      >
        {shown.events.map((it) => (
          <RoundTile key={it.id} event={it} chosen={it === event} onChoose={choose} />
        ))}
      </div>
      <Scroller label={t('career.chosen')} class="feature">
        <RoundCard event={event} />
      </Scroller>
    </Frame>
  );
}
