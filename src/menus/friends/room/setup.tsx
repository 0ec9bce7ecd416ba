import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAR_IDS, CARS, type CarId } from '../../../../components/cars';
import { WEATHERS } from '../../../../components/conditions';
import { clamp } from '../../../../systems/model/scalar';
import type { Settings } from '../../../net/protocol';
import { t } from '../../../text';
import { CircuitBrowser } from '../../circuits/browser';
import { Button } from '../../parts/button';
import { CircuitMap } from '../../parts/circuit-map';
import { Dialog } from '../../parts/dialog';
import { Choice, DifficultyChoice, Field, LAP_STOPS, Stepper, worded } from '../../parts/fields';
import { Icon } from '../../parts/icon';
import { isHost, type RoomProps, type RoomView } from './controls';

const weatherName = ({ circuit: { theme } }: RoomView, weather: Settings['weather']): string =>
  t('weather.name', { weather, theme });

function rivalsIn({ state, circuit }: RoomView): { people: number; rivals: number; most: number } {
  const people = state.people.filter(({ connected }) => connected).length;
  const most = Math.max(0, circuit.maxCars - people);
  return { people, most, rivals: clamp(state.settings.cars - people, 0, most) };
}

function CircuitChoice({ room }: RoomProps): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const close = (): void => choose(null);
  const done = (id: string): void => {
    if (id !== room.circuitId) room.chooseCircuit(id);
    close();
  };
  return (
    <>
      <Button onPress={() => choose(room.circuitId)}>{t('online.changeCircuit')}</Button>
      {chosen !== null && (
        <Dialog
          wide
          title={t('quick.circuits')}
          onClose={close}
          actions={
            <>
              <Button sound="back" onPress={close}>
                {t('menu.cancel')}
              </Button>
              <Button tone="primary" onPress={() => done(chosen)}>
                {t('menu.done')}
              </Button>
            </>
          }
        >
          <CircuitBrowser chosen={chosen} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function ModelChoice(props: { value: CarId; onChange(model: CarId): void }): JSX.Element {
  const step = (by: number) => () =>
    props.onChange(CAR_IDS[(CAR_IDS.indexOf(props.value) + by + CAR_IDS.length) % CAR_IDS.length]);
  return (
    <Field label={t('online.car')}>
      <div class="stepper">
        <Button label={t('online.previousCar')} sound="move" onPress={step(-1)}>
          <Icon name="minus" />
        </Button>
        <output>{CARS[props.value].name}</output>
        <Button label={t('online.nextCar')} sound="move" onPress={step(1)}>
          <Icon name="plus" />
        </Button>
      </div>
    </Field>
  );
}

function Choices({ room, view }: RoomProps): JSX.Element {
  const { laps, weather, model, difficulty } = view.state.settings;
  const { people, rivals, most } = rivalsIn(view);
  const set = (settings: Partial<Settings>): void => room.ask({ kind: 'settings', settings });
  return (
    <>
      <div class="pair">
        <Stepper
          label={t('quick.laps')}
          fewer={t('quick.fewerLaps')}
          more={t('quick.moreLaps')}
          value={laps}
          stops={LAP_STOPS}
          onChange={(laps) => set({ laps })}
        />
        <Stepper
          label={t('quick.rivals')}
          fewer={t('quick.fewerRivals')}
          more={t('quick.moreRivals')}
          value={rivals}
          stops={Array.from({ length: most + 1 }, (_, count) => count)}
          onChange={(count) => set({ cars: people + count })}
        />
      </div>
      <ModelChoice value={model} onChange={(model) => set({ model })} />
      <Choice
        label={t('weather.label')}
        value={weather}
        options={worded(WEATHERS, (it) => weatherName(view, it))}
        onChange={(weather) => set({ weather })}
      />
      {rivals > 0 && (
        <DifficultyChoice value={difficulty} onChange={(difficulty) => set({ difficulty })} />
      )}
    </>
  );
}

function Chosen({ view }: { view: RoomView }): JSX.Element {
  const { laps, weather, model, difficulty } = view.state.settings;
  const { rivals } = rivalsIn(view);
  const figures = [
    [t('quick.laps'), laps],
    [t('online.car'), CARS[model].name],
    [t('weather.label'), weatherName(view, weather)],
    [t('quick.rivals'), rivals],
    ...(rivals > 0 ? [[t('difficulty.label'), t(`difficulty.${difficulty}`)]] : []),
  ];
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The next race, which the host can change and the others can read. */
export function Setup({ room, view }: RoomProps): JSX.Element {
  const { circuit, state } = view;
  const hosts = isHost(view);
  return (
    <section class="card options" aria-label={t('online.nextRace')}>
      <div class="poster">
        <CircuitMap circuit={circuit} />
        <h2 aria-live="polite">{state.building ? t('online.building') : circuit.name}</h2>
        {hosts && <CircuitChoice room={room} view={view} />}
      </div>
      {hosts ? <Choices room={room} view={view} /> : <Chosen view={view} />}
    </section>
  );
}
