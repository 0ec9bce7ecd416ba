import type { JSX } from 'preact';
import { MEDAL_NAMES } from '../../profile/career/medals';
import { dailyRecord } from '../../profile/daily/rules';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { useChosenInView } from '../parts/use-in-view';
import { dateOf, FIRST_DAY, today } from './days';

/** 1 January 2024 was a Monday, on which a week starts here. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((date) => dateOf(`2024-01-0${date}`));

/** That date of the day's own month, or so many months on. Date 0 is the last of the month before. */
function dayAt(day: string, months: number, date: number): string {
  const [year, month] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months, date)).toISOString().slice(0, 10);
}

interface MonthProps {
  chosen: string;
  onChoose(day: string): void;
}

/** The month of the chosen day, with the medal that each day has won. */
export function Month({ chosen, onChoose }: MonthProps): JSX.Element {
  const { profile } = useMenus();
  const last = today();
  const length = Number(dayAt(chosen, 1, 0).slice(8));
  const days = Array.from({ length }, (_, i) => dayAt(chosen, 0, i + 1));
  const firstColumn = new Date(days[0]).getUTCDay() || 7;
  const turn = (day: string, label: string, icon: 'back' | 'forward'): JSX.Element => (
    <Button
      label={label}
      sound="move"
      refused={day < FIRST_DAY || day > last}
      onPress={() => onChoose(day)}
    >
      <Icon name={icon} />
    </Button>
  );
  return (
    <section class="card month scroller" aria-label={t('daily.calendar')}>
      <div class="month-head">
        {turn(dayAt(chosen, 0, 0), t('daily.earlier'), 'back')}
        <h2>{t('daily.month', { date: dateOf(chosen) })}</h2>
        {turn(dayAt(chosen, 1, 1), t('daily.later'), 'forward')}
      </div>
      <div class="days" ref={useChosenInView(chosen)} style={{ '--first-column': firstColumn }}>
        {WEEKDAYS.map((date) => (
          <small key={date} aria-hidden="true">
            {t('daily.weekday', { date })}
          </small>
        ))}
        {days.map((day, i) => {
          const { medal } = dailyRecord(profile, day);
          if (day > last) return <span key={day} aria-hidden="true" data-date={i + 1} />;
          return (
            <Button
              key={day}
              tone="bare"
              class={day === last ? 'day today' : 'day'}
              label={t('daily.dayLabel', { date: dateOf(day), medal: MEDAL_NAMES[medal] })}
              chosen={day === chosen}
              onPress={() => onChoose(day)}
            >
              <span data-medal={medal || undefined}>{i + 1}</span>
            </Button>
          );
        })}
      </div>
    </section>
  );
}
