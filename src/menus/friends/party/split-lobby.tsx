import type { JSX } from 'preact';
import { ASSISTS, type Assist } from '../../../../components/assists';
import { PAINTS } from '../../../profile/garage/paints';
import {
  MOST_RACES,
  SEATS,
  type Person,
  type SeriesOptions,
  type SeriesResults,
} from '../../../profile/party/series';
import { t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { CarPicture } from '../../parts/car-picture';
import { DifficultyChoice, LapsAndRivals, Stepper, upTo } from '../../parts/fields';
import { Frame } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import { ModelChoice, WeatherChoice } from '../choices';
import { NameField } from '../name-field';
import { Options, Remove } from './parts';

/** What the pages of a split screen can see and do. `seat` is a position in `people`. */
export interface SplitControls {
  readonly people: readonly Person[];
  readonly options: SeriesOptions;
  readonly results: SeriesResults;
  /** The keys that would join. */
  readonly joinKeys: string[];
  deviceOf(seat: number): string;
  change(seat: number, changes: Partial<Person>): void;
  remove(seat: number): void;
  choose(options: Partial<SeriesOptions>): void;
  clearPoints(): void;
  /** Starts the next race, or after the last a new series. */
  start(): void;
}

function SeatCard({ party, seat }: { party: SplitControls; seat: number }): JSX.Element {
  const { name, model, paint, assists, autoThrottle } = party.people[seat];
  const change = (changes: Partial<Person>): void => party.change(seat, changes);
  const toggle = (assist: Assist): void =>
    change({ assists: ASSISTS.filter((it) => assists.includes(it) !== (it === assist)) });
  const free = PAINTS.filter(
    ([, it]) => it === paint || party.people.every((other) => other.paint !== it),
  );
  const worn = free.findIndex(([, it]) => it === paint);
  return (
    <section class="card seat" aria-label={name} style={{ '--paint': paint }}>
      <div class="who">
        <NameField
          label={t('party.name', { number: seat + 1 })}
          value={name}
          onChange={(name) => change({ name })}
        />
        <small>{party.deviceOf(seat)}</small>
        <Remove name={name} onPress={() => party.remove(seat)} />
      </div>
      <Button
        tone="bare"
        class="repaint"
        label={t('split.repaint', { paint: t(`paint.${free[worn][0]}`) })}
        sound="move"
        onPress={() => change({ paint: free[(worn + 1) % free.length][1] })}
      >
        <CarPicture model={model} paint={paint} />
        <small>{t('garage.paint')}</small>
      </Button>
      <ModelChoice value={model} onChange={(model) => change({ model })} />
      <div class="segments" role="group" aria-label={t('split.help')}>
        <Button chosen={autoThrottle} onPress={() => change({ autoThrottle: !autoThrottle })}>
          {t('split.help.throttle')}
        </Button>
        {ASSISTS.map((it) => (
          <Button key={it} chosen={assists.includes(it)} onPress={() => toggle(it)}>
            {t(`split.help.${it}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}

function SeriesChoices({ party }: { party: SplitControls }): JSX.Element {
  const { circuit, races, laps, rivals, difficulty, weather } = party.options;
  const summary = useMenus().circuit(circuit);
  const room = summary ? summary.maxCars - Math.max(SEATS.fewest, party.people.length) : rivals;
  return (
    <Options circuit={circuit} onCircuit={(circuit) => party.choose({ circuit })}>
      <LapsAndRivals
        laps={laps}
        rivals={Math.max(0, Math.min(rivals, room))}
        mostRivals={room}
        onLaps={(laps) => party.choose({ laps })}
        onRivals={(rivals) => party.choose({ rivals })}
      />
      <Stepper
        label={t('split.races')}
        fewer={t('split.fewerRaces')}
        more={t('split.moreRaces')}
        value={races}
        stops={upTo(MOST_RACES, party.results.length + 1)}
        onChange={(races) => party.choose({ races })}
      />
      <WeatherChoice
        theme={summary?.theme}
        value={weather}
        onChange={(weather) => party.choose({ weather })}
      />
      <DifficultyChoice
        value={difficulty}
        onChange={(difficulty) => party.choose({ difficulty })}
      />
    </Options>
  );
}

export function SplitLobby({ party }: { party: SplitControls }): JSX.Element {
  const { people, results, options, joinKeys } = party;
  const actions = (
    <>
      {results.length > 0 && (
        <Button onPress={() => party.clearPoints()}>{t('online.clearPoints')}</Button>
      )}
      <Button
        tone="primary"
        first
        refused={people.length < SEATS.fewest}
        onPress={() => party.start()}
      >
        {t('quick.start')}
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame
      title={t('split.title')}
      subtitle={
        people.length < SEATS.fewest
          ? t('split.needs', { fewest: SEATS.fewest })
          : t('split.race', { race: results.length + 1, races: options.races })
      }
      class="party"
      actions={actions}
    >
      <div class="gathering scroller">
        <div class="seats">
          {people.map((_, seat) => (
            <SeatCard key={seat} party={party} seat={seat} />
          ))}
          {people.length < SEATS.most && (
            <div class="vacancy" role="status">
              <h2>{t('split.join')}</h2>
              <p>{t('split.joinHow', { keys: joinKeys })}</p>
            </div>
          )}
        </div>
        <SeriesChoices party={party} />
      </div>
    </Frame>
  );
}
