import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { formatDelta, formatTime } from '../../layout/format';
import { MEDAL_NAMES } from '../../profile/career/medals';
import { playerEntrant } from '../../profile/garage/garage';
import { TIERS, tierOf } from '../../profile/season/calendar';
import type { SeasonEntry, SeasonEvent } from '../../profile/season/event';
import { suggestedRound, tierTrophy } from '../../profile/season/progress';
import { medalForPlace, startingSlot } from '../../profile/season/rules';
import { rivalSlots, slotFor } from '../../race/qualifying';
import { driverName, t } from '../../text';
import { useMenus, type MenuController } from '../controller';
import { MedalBadge, Trophy } from '../parts/awards';
import { CarPicture } from '../parts/car-picture';
import type { Onward, Sequel } from '../sequel';
import type { ResultsView } from '../services';
import { enterRound, onwardTo } from './enter';

interface Props {
  entry: SeasonEntry;
  view: ResultsView;
}

function QualifyingOrder({ entry: { event, rivalLaps }, view }: Props): JSX.Element {
  const { profile } = useMenus();
  const laps = [view.result.timeSeconds, ...rivalLaps];
  const slot = slotFor(laps[0], rivalLaps);
  const slots = [slot, ...rivalSlots(rivalLaps, slot)];
  const rows = [playerEntrant(profile, view.cars[0].model), ...event.rivals]
    .map((driver, i) => ({ ...driver, slot: slots[i], seconds: laps[i] }))
    .sort((a, b) => a.slot - b.slot);
  return (
    <div class="card">
      <table class="standings" aria-label={t('season.qualifying')}>
        <thead>
          <tr>
            <th>{t('table.place')}</th>
            <th>{t('table.driver')}</th>
            <th>{t('table.time')}</th>
            <th>{t('table.gap')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.slot} class={row.slot === slot ? 'player' : undefined}>
              <td>{row.slot}</td>
              <th scope="row">
                <CarPicture model={row.model} paint={row.paint} />
                {driverName(row.name)}
              </th>
              <td>{formatTime(row.seconds)}</td>
              <td>{row.slot > 1 && formatDelta(row.seconds - rows[0].seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function GridVerdict({ entry: { event, rivalLaps }, view }: Props): JSX.Element {
  const slot = slotFor(view.result.timeSeconds, rivalLaps);
  const best = startingSlot(useMenus().profile, event);
  return (
    <div class="verdict">
      <div>
        <h2>{t('season.qualified', { slot })}</h2>
        <p class="muted">
          {best < slot ? t('season.slotStands', { slot: best }) : t('season.bestCounts')}
        </p>
      </div>
    </div>
  );
}

function DuelVerdict({ event }: { event: SeasonEvent }): JSX.Element {
  const tier = tierOf(event);
  const next = TIERS.at(TIERS.indexOf(tier) + 1);
  return (
    <div class="verdict">
      <Trophy medal={tierTrophy(useMenus().profile, tier)} />
      <div>
        <h2>{t('season.duelWon', { rival: event.rivals[0].name })}</h2>
        <p>{next ? t('season.tierOpen', { tier: next.name }) : t('season.champion')}</p>
      </div>
    </div>
  );
}

function RaceVerdict({ entry: { event }, view: { result, cars } }: Props): JSX.Element {
  const medal = medalForPlace(result.place, result.cars);
  if (medal && event.format === 'duel') return <DuelVerdict event={event} />;
  const [player, rival] = cars.toSorted((a, b) => a.index - b.index);
  const wrongCar = medal < 3 && player.model !== event.car;
  return (
    <div class="verdict">
      <MedalBadge medal={medal} />
      <div>
        <h2>{medal ? t('medal.won', { metal: MEDAL_NAMES[medal] }) : t('medal.none')}</h2>
        <p>
          {t(player.place < rival.place ? 'season.aheadOf' : 'season.behind', {
            rival: rival.name,
          })}{' '}
          {wrongCar && (
            <span class="muted">{t('season.suits', { car: CARS[event.car].name })}</span>
          )}
        </p>
      </div>
    </div>
  );
}

/** Where the season goes next, if it has anywhere to go. */
export function seasonOnward(menus: MenuController, after?: SeasonEvent): Onward | null {
  const event = suggestedRound(menus.profile, after);
  return event ? onwardTo(menus, event) : null;
}

export function sequelOf(menus: MenuController, view: ResultsView): Sequel | null {
  const { entry } = view;
  if (entry?.kind !== 'season') return null;
  const props = { entry, view };
  if (entry.session === 'race') {
    return {
      verdict: <RaceVerdict {...props} />,
      sheet: null,
      next: seasonOnward(menus, entry.event),
    };
  }
  return {
    verdict: <GridVerdict {...props} />,
    sheet: <QualifyingOrder {...props} />,
    next: { title: t('card.start'), go: () => enterRound(menus, entry.event, 'race') },
  };
}
