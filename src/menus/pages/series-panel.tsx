import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARS } from '../../../components/cars';
import { DIFFICULTIES, type Difficulty } from '../../../components/rival';
import { nextRound, runOf, trophiesOf } from '../../profile/career/grand-prix';
import { SERIES, SERIES_POINTS, type SeriesId } from '../../profile/career/series';
import { circuitTitle, t } from '../../text';
import { useMenus } from '../controller';
import { Trophy } from '../parts/awards';
import { Button } from '../parts/button';
import { CarLink } from '../parts/car-link';
import { CarPicture } from '../parts/car-picture';
import { CircuitMap } from '../parts/circuit-map';
import { Confirm } from '../parts/dialog';
import { Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import { SeriesTable } from '../parts/series-table';
import { usePick } from '../parts/use-pick';

const SHOWROOM_PAINTS = ['#2f7df6', '#ffc21a'];

function Briefing({ id }: { id: SeriesId }): JSX.Element {
  const { models, laps } = SERIES[id];
  return (
    <div class="briefing">
      <h2>{t('series.field')}</h2>
      <ul class="field-cars">
        {models.map((model, i) => (
          <li key={model}>
            <CarPicture model={model} paint={SHOWROOM_PAINTS[i % SHOWROOM_PAINTS.length]} />
            {CARS[model].name}
          </li>
        ))}
      </ul>
      <p>
        {t('series.briefing', {
          rivals: SERIES_POINTS.length - 1,
          laps,
          points: SERIES_POINTS.join(', '),
        })}
      </p>
      <p class="muted">{t('series.restartRule')}</p>
    </div>
  );
}

export function SeriesPanel({ id }: { id: SeriesId }): JSX.Element {
  const menus = useMenus();
  const { profile } = menus;
  const run = runOf(profile, id);
  const due = nextRound(profile, id);
  const trophies = trophiesOf(profile, id);
  const [picked, pick] = usePick<Difficulty>(`series.${id}`, run?.difficulty ?? 'easy');
  const [abandoning, setAbandoning] = useState(false);
  const difficulty = due?.difficulty ?? picked;

  const race = (): void => {
    if (!due) {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      menus.change({ kind: 'start-series', series: id, seed, difficulty });
    }
    const round = nextRound(menus.profile, id);
    if (round) menus.start(round);
  };

  return (
    <>
      <div class="series">
        <div class="calendar">
          <ol class="rounds">
            {SERIES[id].circuits.map((circuit, round) => (
              <li
                key={circuit}
                class="tile"
                aria-current={round === due?.round ? 'step' : undefined}
              >
                <CircuitMap circuit={menus.circuit(circuit)} />
                <b>
                  {t('series.circuit', {
                    round: round + 1,
                    circuit: circuitTitle(menus.circuit(circuit)?.name),
                  })}
                </b>
              </li>
            ))}
          </ol>
          <div class="segments cabinet" role="group" aria-label={t('difficulty.label')}>
            {DIFFICULTIES.map((it) => (
              <Button
                key={it}
                chosen={it === difficulty}
                refused={due !== null && it !== difficulty}
                onPress={() => pick(it)}
              >
                <Trophy medal={trophies[it] ?? 0} />
                {t(`difficulty.${it}`)}
              </Button>
            ))}
          </div>
        </div>
        <Scroller label={t('series.standings')} class="card">
          {run?.rounds.length ? <SeriesTable id={id} run={run} /> : <Briefing id={id} />}
        </Scroller>
      </div>
      <div class="actions">
        {due && <Button onPress={() => setAbandoning(true)}>{t('series.abandon')}</Button>}
        <CarLink />
        <Button tone="primary" first onPress={race}>
          {due ? t('series.round', { round: due.round + 1 }) : t('series.start')}
          <Icon name="next" />
        </Button>
      </div>
      {abandoning && (
        <Confirm
          title={t('series.askAbandon', { series: SERIES[id].name })}
          verb={t('series.abandon')}
          danger
          onConfirm={() => menus.change({ kind: 'abandon-series', series: id })}
          onClose={() => setAbandoning(false)}
        >
          <p>{t('series.abandonCost')}</p>
        </Confirm>
      )}
    </>
  );
}
