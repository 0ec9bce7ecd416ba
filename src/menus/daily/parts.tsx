import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARS } from '../../../components/cars';
import { formatTime } from '../../layout/format';
import { MEDAL_NAMES, type Medal } from '../../profile/career/medals';
import type { DailyEntry } from '../../profile/daily/entry';
import { dailyRecord } from '../../profile/daily/rules';
import { t } from '../../text';
import { useMenus } from '../controller';
import { MedalBadge } from '../parts/awards';
import { Button } from '../parts/button';
import { ShareDialog } from '../share';
import { DAILY_FRAGMENT, dateOf } from './days';

const MEDALS: readonly Medal[] = [3, 2, 1];

export const DailyThresholds = ({ entry }: { entry: DailyEntry | null }): JSX.Element => (
  <ul class="thresholds" aria-label={t('card.thresholds')}>
    {MEDALS.map((medal) => (
      <li key={medal}>
        <MedalBadge medal={medal} />
        {formatTime(entry?.thresholds[medal - 1] ?? null)}
      </li>
    ))}
  </ul>
);

/** Sends the day's link, with a line that gives the player's best lap once there is one. */
export function ShareDay(props: Pick<DailyEntry, 'day' | 'loan' | 'weather'>): JSX.Element {
  const { day, loan, weather } = props;
  const [open, setOpen] = useState(false);
  const { medal, best } = dailyRecord(useMenus().profile, day);
  const race = { date: dateOf(day), car: CARS[loan.model].name, weather };
  const lap = { ...race, time: formatTime(best) };
  const boast = medal
    ? t('daily.share.medal', { ...lap, metal: MEDAL_NAMES[medal] })
    : t('daily.share.lap', lap);
  const text = best === null ? t('daily.share.invite', race) : boast;
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('daily.share')}</Button>
      {open && (
        <ShareDialog
          title={t('daily.share.title')}
          link={location.origin + location.pathname + DAILY_FRAGMENT + day}
          label={t('daily.share.label')}
          text={text}
          copiesText
          onClose={() => setOpen(false)}
        >
          <p>{text}</p>
        </ShareDialog>
      )}
    </>
  );
}
