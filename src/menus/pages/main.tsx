import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CARS } from '../../../components/cars';
import { dailyRecord } from '../../profile/daily/rules';
import { carOf } from '../../profile/garage/garage';
import { t } from '../../text';
import { useMenus } from '../controller';
import { dateOf, today } from '../daily/days';
import { Credits, MedalBadge } from '../parts/awards';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { FullScreenButton } from '../parts/full-screen';
import { Icon } from '../parts/icon';
import { Logo } from '../parts/logo';
import { useNextUp } from './next-up';

/** A phone has room for six of these, the editor among them. */
const LINKS = [
  ['career', 'route'],
  ['season', 'cup'],
  ['quick-race', 'flag'],
  ['friends', 'people'],
  ['garage', 'garage'],
] as const;

/** Shown as icons, out of the way of those. */
const TOOLS = [
  ['achievements', 'star'],
  ['profile', 'helmet'],
  ['settings', 'sliders'],
] as const;

function DailyLink(): JSX.Element {
  const menus = useMenus();
  const day = today();
  // A phone may bring the page back on another day.
  useEffect(() => {
    document.addEventListener('visibilitychange', menus.redraw);
    return () => document.removeEventListener('visibilitychange', menus.redraw);
  }, [menus]);
  const open = (): void => {
    menus.picks.set('daily', today());
    menus.open('daily');
  };
  return (
    <Button class="daily-link" opens="daily" onPress={open}>
      <Icon name="calendar" />
      {t('page.daily')} <small>{t('daily.today', { date: dateOf(day) })}</small>
      <MedalBadge medal={dailyRecord(menus.profile, day).medal} />
    </Button>
  );
}

export function MainPage(): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const next = useNextUp();
  const car = carOf(profile, profile.selectedCar);
  return (
    <main class="page title-page" aria-label={t('page.main')}>
      <div class="title-column">
        <Logo />
        <Button tone="primary" class="hero" first onPress={next.go}>
          <span>
            <b>{t('menu.raceNow')}</b> <small>{next.title}</small>
          </span>
          <Icon name="next" />
        </Button>
        <nav aria-label={t('menu.pages')}>
          <DailyLink />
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
        </nav>
      </div>
      <div class="title-side">
        <nav class="tools" aria-label={t('menu.tools')}>
          {TOOLS.map(([page, icon]) => (
            <Button
              key={page}
              label={t(`page.${page}`)}
              titled
              opens={page}
              onPress={() => menus.open(page)}
            >
              <Icon name={icon} />
            </Button>
          ))}
          <FullScreenButton bare />
        </nav>
        <div class="driver">
          <CarPicture model={car.model} paint={car.paint} />
          <p>
            <b>{CARS[car.model].name}</b>
            <Credits amount={profile.credits} />
          </p>
        </div>
      </div>
    </main>
  );
}
