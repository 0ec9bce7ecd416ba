import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { prizeFor } from '../../profile/finish/award';
import { carOf } from '../../profile/garage/garage';
import { tierOf } from '../../profile/season/calendar';
import type { SeasonEvent } from '../../profile/season/event';
import { seasonCar, seasonLock, seasonRecord, startingSlot } from '../../profile/season/rules';
import { circuitTitle, say, t } from '../../text';
import { useMenus } from '../controller';
import { Credits, MedalBadge } from '../parts/awards';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { CircuitMap } from '../parts/circuit-map';
import { Icon } from '../parts/icon';
import { weatherName } from '../wording';

/** The car that the event suits, and a way into it for a player who has one. */
function CarAdvice({ event }: { event: SeasonEvent }): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const { car, format, admits } = event;
  const { name } = CARS[car];
  const canSwitch = seasonCar(profile, event) !== car && profile.cars[car] !== undefined;
  const level = tierOf(event).parLevel;
  const dearest = CARS[admits[admits.length - 1]].name;
  return (
    <div class="note">
      <CarPicture model={car} paint={carOf(profile, car).paint} />
      <p>
        {format === 'one-make'
          ? t('season.lent', { car: name })
          : t('season.setFor', { car: name, level })}{' '}
        {!admits.includes(profile.selectedCar) && format !== 'one-make' && (
          <span class="muted">{t('season.admits', { car: dearest })}</span>
        )}
      </p>
      {canSwitch && (
        <Button
          label={t('season.switchTo', { car: name })}
          onPress={() => menus.change({ kind: 'select-car', car })}
        >
          {t('season.switch')}
        </Button>
      )}
    </div>
  );
}

export function RoundCard({ event }: { event: SeasonEvent }): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const { format, laps, weather, rivals, credits } = event;
  const [rival] = rivals;
  const difficulty = rival.driver.kind === 'ai' ? rival.driver.difficulty : event.difficulty;
  const circuit = menus.circuit(event.circuit);
  const { medal, place, beatRival } = seasonRecord(profile, event.id);
  const lock = seasonLock(profile, event);
  const facts = [
    circuitTitle(circuit?.name),
    t('unit.laps', { laps }),
    weather !== 'dry' && weatherName(weather, circuit),
    t('season.field', { count: rivals.length, level: t(`difficulty.${difficulty}`) }),
  ];
  return (
    <article class={lock ? 'card event locked' : 'card event'} aria-label={say(event.name)}>
      <div class="event-head">
        <CircuitMap circuit={circuit} />
        <div class="event-name">
          <h2>{t(`season.format.${format}`)}</h2>
          <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <MedalBadge medal={medal} />
      </div>
      {lock ? (
        <p class="lock">
          <Icon name="lock" />
          {say(lock)}
        </p>
      ) : (
        <p class="brief">{t(`season.format.${format}.brief`)}</p>
      )}
      <CarAdvice event={event} />
      <div class="note">
        <CarPicture model={rival.model} paint={rival.paint} />
        <p>
          {t(beatRival ? 'season.rivalBeaten' : 'season.rival', { rival: rival.name })}{' '}
          <span class="muted roomy">{t(`season.tier.${tierOf(event).id}.rival`)}</span>
        </p>
      </div>
      <div class="event-foot">
        <dl class="figures">
          <div>
            <dt>{t('season.toWin')}</dt>
            <dd>
              <Credits amount={credits - prizeFor(credits, medal)} />
            </dd>
          </div>
          <div>
            <dt>{t('season.grid')}</dt>
            <dd>{t('unit.place', { place: startingSlot(profile, event) })}</dd>
          </div>
          <div>
            <dt>{t('card.best')}</dt>
            <dd>{place === null ? '–' : t('unit.place', { place })}</dd>
          </div>
        </dl>
      </div>
    </article>
  );
}
