import type { JSX } from 'preact';
import { CARS } from '../../../components/cars';
import { medalIn, suggestedEvent } from '../../profile/career/career';
import type { Entry } from '../../profile/entry';
import { EVENTS } from '../../profile/career/events';
import { carOf } from '../../profile/garage/garage';
import { nextRound } from '../../profile/career/grand-prix';
import type { Profile } from '../../profile/profile';
import { SERIES_IDS } from '../../profile/career/series';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Credits } from '../parts/awards';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { Icon } from '../parts/icon';
import { Logo } from '../parts/logo';
import { entryTitle } from '../wording';
import { FullScreenButton } from '../parts/full-screen';

const LINKS = [
  ['quick-race', 'flag'],
  ['career', 'route'],
  ['championships', 'cup'],
  ['challenges', 'watch'],
  ['garage', 'garage'],
  ['profile', 'helmet'],
  ['settings', 'sliders'],
] as const;

/** A Grand Prix that is under way, or else the career's next event. */
function nextUp(profile: Profile): Entry | null {
  const round = SERIES_IDS.map((id) => nextRound(profile, id)).find((it) => it !== null);
  const event = suggestedEvent(profile);
  return round ?? (event ? { kind: 'career', event: event.id } : null);
}

export function MainPage(): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const entry = nextUp(profile) ?? {
    kind: 'career',
    event: EVENTS.reduce((a, b) => (medalIn(profile, b.id) < medalIn(profile, a.id) ? b : a)).id,
  };
  const car = carOf(profile, profile.selectedCar);
  return (
    <main class="page title-page" aria-label={t('page.main')}>
      <div class="title-column">
        <Logo />
        <Button tone="primary" class="hero" first onPress={() => menus.start(entry)}>
          <span>
            <b>{t('menu.raceNow')}</b> <small>{entryTitle(entry)}</small>
          </span>
          <Icon name="next" />
        </Button>
        <nav aria-label={t('menu.pages')}>
          {LINKS.map(([page, icon]) => (
            <Button key={page} opens={page} onPress={() => menus.open(page)}>
              <Icon name={icon} />
              {t(`page.${page}`)}
            </Button>
          ))}
          <Button opens="editor" onPress={() => menus.services.send({ kind: 'edit' })}>
            <Icon name="pencil" />
            {t('page.editor')}
          </Button>
          <FullScreenButton />
        </nav>
      </div>
      <div class="driver">
        <CarPicture model={car.model} paint={car.paint} />
        <p>
          <b>{CARS[car.model].name}</b>
          <Credits amount={profile.credits} />
        </p>
      </div>
    </main>
  );
}
