import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CARS } from '../../../components/cars';
import { formatTime } from '../../layout/format';
import { drawDaily } from '../../profile/daily/draw';
import { dailyEntry } from '../../profile/daily/enter';
import { dailyCircuit, type DailyEntry } from '../../profile/daily/entry';
import { DAILY_CREDITS, dailyRecord } from '../../profile/daily/rules';
import { prizeFor } from '../../profile/finish/award';
import { carOf } from '../../profile/garage/garage';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Credits, MedalBadge } from '../parts/awards';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { CircuitMap } from '../parts/circuit-map';
import { Frame, Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import { useFetched } from '../parts/use-fetched';
import { usePick } from '../parts/use-pick';
import { SEQUELS } from '../sequels';
import { formatDistance, weatherName } from '../wording';
import { dateOf, today } from './days';
import { Month } from './month';
import { DailyThresholds, ShareDay } from './parts';
import './daily.css';

/** Null until the day's circuit has been built, and an ace has driven it. */
function useEntry(day: string): DailyEntry | null {
  const menus = useMenus();
  const [entry, setEntry] = useState<DailyEntry | null>(null);
  useEffect(() => {
    let wanted = true;
    menus.services.library.load(dailyCircuit(day)).then(
      (circuit) => wanted && setEntry(dailyEntry(day, circuit)),
      (error: unknown) => menus.refuse(error),
    );
    return () => void (wanted = false);
  }, [menus, day]);
  return entry?.day === day ? entry : null;
}

function DayCard({ day, entry }: { day: string; entry: DailyEntry | null }): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const circuit = menus.circuit(dailyCircuit(day));
  const { loan, weather } = drawDaily(day);
  const { medal, best } = dailyRecord(profile, day);
  const facts = [
    circuit && formatDistance(circuit.lengthMetres, profile.settings.units),
    weatherName(weather, circuit),
  ];
  return (
    <article class="card event">
      <div class="event-head">
        <CircuitMap circuit={circuit} />
        <div class="event-name">
          <h2>{circuit?.name ?? t('page.daily')}</h2>
          <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <MedalBadge medal={medal} />
      </div>
      <p class="loan">
        <CarPicture model={loan.model} paint={carOf(profile, loan.model).paint} />
        {t('daily.brief', { car: CARS[loan.model].name })}
      </p>
      <DailyThresholds entry={entry} />
      <div class="event-foot">
        <dl class="figures">
          <div>
            <dt>{t('season.toWin')}</dt>
            <dd>
              <Credits amount={DAILY_CREDITS - prizeFor(DAILY_CREDITS, medal)} />
            </dd>
          </div>
          <div>
            <dt>{t('card.best')}</dt>
            <dd>{best === null ? '–' : formatTime(best)}</dd>
          </div>
        </dl>
      </div>
    </article>
  );
}

export function DailyPage(): JSX.Element {
  const menus = useMenus();
  useFetched(SEQUELS.daily);
  const { lastEntry } = menus;
  const [day, choose] = usePick('daily', lastEntry?.kind === 'daily' ? lastEntry.day : today());
  const entry = useEntry(day);
  const race = async (): Promise<void> => {
    const circuit = await menus.services.library.load(dailyCircuit(day));
    menus.start(entry ?? dailyEntry(day, circuit));
  };
  const actions = (
    <>
      <ShareDay day={day} {...drawDaily(day)} />
      <Button
        tone="primary"
        first
        onPress={() => void race().catch((error: unknown) => menus.refuse(error))}
      >
        {t('card.start')}
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame
      title={t('page.daily')}
      subtitle={t('daily.date', { date: dateOf(day) })}
      class="daily split"
      actions={actions}
    >
      <Month chosen={day} onChoose={choose} />
      <Scroller label={t('daily.chosen')} class="feature">
        <DayCard day={day} entry={entry} />
      </Scroller>
    </Frame>
  );
}
