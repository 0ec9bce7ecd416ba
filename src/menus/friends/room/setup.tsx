import type { JSX } from 'preact';
import { CARS } from '../../../../components/cars';
import { clamp } from '../../../../systems/model/scalar';
import type { Settings } from '../../../net/protocol';
import { circuitTitle, t } from '../../../text';
import { CircuitChoice } from '../../circuits/choice';
import { CircuitMap } from '../../parts/circuit-map';
import { DifficultyChoice, LapsAndRivals } from '../../parts/fields';
import { ModelChoice, WeatherChoice } from '../choices';
import { isHost, type RoomProps, type RoomView } from './controls';

const weatherName = ({ circuit: { theme } }: RoomView, weather: Settings['weather']): string =>
  t('weather.name', { weather, theme });

function rivalsIn({ state, circuit }: RoomView): { people: number; rivals: number; most: number } {
  const people = state.people.filter(({ connected }) => connected).length;
  const most = Math.max(0, circuit.maxCars - people);
  return { people, most, rivals: clamp(state.settings.cars - people, 0, most) };
}

function Choices({ room, view }: RoomProps): JSX.Element {
  const { laps, weather, model, difficulty } = view.state.settings;
  const { people, rivals, most } = rivalsIn(view);
  const set = (settings: Partial<Settings>): void => room.ask({ kind: 'settings', settings });
  return (
    <>
      <LapsAndRivals
        laps={laps}
        rivals={rivals}
        mostRivals={most}
        onLaps={(laps) => set({ laps })}
        onRivals={(count) => set({ cars: people + count })}
      />
      <ModelChoice value={model} onChange={(model) => set({ model })} />
      <WeatherChoice
        theme={view.circuit.theme}
        value={weather}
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
        <h2 aria-live="polite">
          {state.building ? t('online.building') : circuitTitle(circuit.name)}
        </h2>
        {hosts && (
          <CircuitChoice value={room.circuitId} onChange={(id) => room.chooseCircuit(id)} />
        )}
      </div>
      {hosts ? <Choices room={room} view={view} /> : <Chosen view={view} />}
    </section>
  );
}
