import type { JSX } from 'preact';
import { WEATHERS } from '../../../components/conditions';
import { MAX_CARS } from '../../../components/store';
import { forwardId, isPublicId } from '../../circuit/ids';
import type { CircuitSummary } from '../../circuit/summary';
import { formatTime } from '../../layout/format';
import { conditionsOf, type QuickEntry } from '../../profile/entry';
import type { Mark } from '../../profile/profile';
import { toBeatIn } from '../../profile/records/by-car';
import { bestTimeIn, recordAt } from '../../profile/records/records';
import type { RaceKind } from '../../race/setup';
import { circuitTitle, t } from '../../text';
import { CircuitBrowser } from '../circuits/browser';
import { CircuitChoice } from '../circuits/choice';
import { ChosenTools } from '../circuits/tools';
import { useMenus } from '../controller';
import { CircuitTools } from '../import';
import { Button } from '../parts/button';
import { CarLink } from '../parts/car-link';
import { CircuitMap } from '../parts/circuit-map';
import { Choice, DifficultyChoice, LapsAndRivals, Stepper, worded } from '../parts/fields';
import { Frame } from '../parts/frame';
import { Icon } from '../parts/icon';
import { buildText } from '../records/wording';
import { Goals } from '../rivalry/goals';

const KINDS: readonly RaceKind[] = ['race', 'time-attack', 'practice'];

const Figure = ({ mark }: { mark: Mark | null }): JSX.Element => (
  <dd>
    {formatTime(mark?.seconds ?? null)} <small class="muted">{mark && buildText(mark)}</small>
  </dd>
);

interface PosterProps {
  circuit: CircuitSummary;
  entry: QuickEntry;
  onChoose(id: string): void;
}

/** The records are those of the selected car, in the chosen weather. */
function Poster({ circuit, entry, onChoose }: PosterProps): JSX.Element {
  const { profile } = useMenus();
  const conditions = conditionsOf(entry);
  const category = { model: profile.selectedCar, weather: conditions.weather };
  const record = toBeatIn(recordAt(profile, circuit.key), category);
  return (
    <div class="poster">
      <CircuitMap circuit={circuit} />
      <div>
        <h2>{circuitTitle(circuit.name)}</h2>
        <dl class="figures">
          <div>
            <dt>{t('table.bestLap')}</dt>
            <Figure mark={record.lap} />
          </div>
          {entry.race !== 'practice' && (
            <div>
              <dt>
                {entry.race === 'race'
                  ? t('quick.bestRace', { laps: entry.laps })
                  : t('quick.bestAttack')}
              </dt>
              <Figure mark={bestTimeIn(record, conditions)} />
            </div>
          )}
        </dl>
        <CircuitChoice value={entry.circuit} onChange={onChoose} />
      </div>
      <ChosenTools id={entry.circuit} />
    </div>
  );
}

/** Whoever picks the last slot stays last, however many rivals there are next time. */
function SlotChoice(props: {
  entry: Required<QuickEntry>;
  onChange(slot: number): void;
}): JSX.Element {
  const last = props.entry.rivals + 1;
  return (
    <Stepper
      label={t('slot.label')}
      fewer={t('slot.forward')}
      more={t('slot.back')}
      value={Math.min(props.entry.slot, last)}
      stops={Array.from({ length: last }, (_, i) => i + 1)}
      onChange={(slot) => props.onChange(slot === last ? MAX_CARS : slot)}
    />
  );
}

export function QuickRacePage(): JSX.Element {
  const menus = useMenus();
  const circuits = menus.services.circuits();
  const { quick } = menus.profile;
  const exists =
    isPublicId(quick.circuit) || menus.services.library.holds(forwardId(quick.circuit));
  const id = exists ? quick.circuit : circuits[0].id;
  // A reversed or generated circuit takes a moment to describe.
  const circuit = menus.circuit(id) ?? menus.circuit(forwardId(id)) ?? circuits[0];
  const entry = {
    ...quick,
    circuit: id,
    rivals: Math.min(quick.rivals, circuit.maxCars - 1),
  };
  const choose = (choices: Partial<QuickEntry>): void => menus.change({ kind: 'quick', choices });
  const select = (chosen: string): void => choose({ circuit: chosen });
  const actions = (
    <>
      <CircuitTools
        library={menus.services.library}
        selected={menus.circuit(forwardId(id)) ?? circuit}
      />
      <CarLink />
      <Button tone="primary" first onPress={() => menus.start(entry)}>
        {t('quick.start')}
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame title={t('page.quick-race')} class="quick split" actions={actions}>
      <CircuitBrowser chosen={entry.circuit} onChoose={select} />
      <div class="card options scroller">
        <Poster circuit={circuit} entry={entry} onChoose={select} />
        <Choice
          label={t('quick.event')}
          value={entry.race}
          options={worded(KINDS, (it) => t(`quick.kind.${it}`))}
          onChange={(race) => choose({ race })}
        />
        {entry.race === 'race' ? (
          <>
            <LapsAndRivals
              laps={entry.laps}
              rivals={entry.rivals}
              mostRivals={circuit.maxCars - 1}
              onLaps={(laps) => choose({ laps })}
              onRivals={(rivals) => choose({ rivals })}
            />
            <DifficultyChoice
              value={entry.difficulty}
              onChange={(difficulty) => choose({ difficulty })}
            />
          </>
        ) : (
          <div class="solo">
            <p class="muted">{t(`quick.brief.${entry.race}`)}</p>
            <Goals circuit={circuit} weather={entry.weather} />
          </div>
        )}
        <Choice
          label={t('weather.label')}
          value={entry.weather}
          options={worded(WEATHERS, (weather) =>
            t('weather.name', { weather, theme: circuit.theme }),
          )}
          onChange={(weather) => choose({ weather })}
        />
        {entry.race === 'race' && entry.rivals > 0 && (
          <SlotChoice entry={entry} onChange={(slot) => choose({ slot })} />
        )}
      </div>
    </Frame>
  );
}
