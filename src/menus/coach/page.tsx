import type { JSX } from 'preact';
import { formatTime } from '../../layout/format';
import { adviceOf, type Coaching } from '../../race/coach';
import { adviceLine, excuseLines } from '../../race/coach/wording';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Stepper } from '../parts/fields';
import { Frame, Scroller } from '../parts/frame';
import type { Lesson } from '../services';
import { LossMap } from './loss-map';
import { SpeedTraces } from './speed-traces';
import './coach.css';

function Advice({ lesson, coaching }: { lesson: Lesson; coaching: Coaching }): JSX.Element {
  const { profile, services } = useMenus();
  const { gains } = lesson;
  const costliest = adviceOf(coaching);
  return (
    <div class="card advice">
      {costliest.length === 0 && <p>{t('coach.nothing')}</p>}
      <ol>
        {costliest.map((advice, i) => {
          const gain = gains.get(advice) ?? 0;
          const onTry = (gained: number): void =>
            void gains.set(advice, Math.max(gains.get(advice) ?? 0, gained));
          return (
            <li key={advice.turn}>
              <p>
                {say(adviceLine(advice, profile.settings.units))}{' '}
                {gain > 0 && <b class="gained">{t('coach.gained', { seconds: gain })}</b>}
              </p>
              <Button
                tone={i === 0 ? 'primary' : 'plain'}
                first={i === 0}
                onPress={() => services.send({ kind: 'drill', coaching, advice, onTry })}
              >
                {t('coach.drill', { turn: advice.turn })}
              </Button>
            </li>
          );
        })}
      </ol>
      {excuseLines(coaching).map((line) => (
        <p key={line.key} class="muted">
          {say(line)}
        </p>
      ))}
    </div>
  );
}

export function CoachPage(): JSX.Element | null {
  const menus = useMenus();
  const { lesson } = menus;
  if (!lesson) return null;
  const coaching = lesson.coach(lesson.shown);
  const show = (lap: number): void => {
    lesson.shown = lap;
    menus.redraw();
  };
  const subtitle =
    coaching &&
    t('coach.against', {
      time: formatTime(coaching.lapSeconds),
      ace: formatTime(coaching.referenceSeconds),
    });
  return (
    <Frame title={t('coach.title')} subtitle={subtitle ?? undefined} class="coach">
      <Scroller label={t('coach.detail')} class="lesson">
        {coaching ? (
          <>
            <Advice lesson={lesson} coaching={coaching} />
            <LossMap circuit={lesson.circuit} sections={coaching.sections} />
            <SpeedTraces coaching={coaching} />
          </>
        ) : (
          <p class="card advice">{t('coach.noAce')}</p>
        )}
        {lesson.laps.length > 1 && (
          <Stepper
            label={t('coach.lap')}
            fewer={t('coach.earlierLap')}
            more={t('coach.laterLap')}
            value={lesson.shown}
            stops={lesson.laps}
            onChange={show}
          />
        )}
      </Scroller>
    </Frame>
  );
}
