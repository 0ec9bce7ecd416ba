import type { JSX } from 'preact';
import {
  MOST_ROUNDS,
  PLAYERS,
  type Player,
  type Turn,
  type TurnOptions,
} from '../../../profile/party/turns';
import { t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { CarPicture } from '../../parts/car-picture';
import { Stepper, upTo } from '../../parts/fields';
import { Frame } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import { ModelChoice, WeatherChoice } from '../choices';
import { NameField } from '../name-field';
import { Options, Remove } from './parts';

/** What the pages of Pass the phone can see and do. `player` is a position in `players`. */
export interface PassControls {
  readonly players: readonly Player[];
  readonly options: TurnOptions;
  readonly turns: readonly Turn[];
  add(): void;
  remove(player: number): void;
  rename(player: number, name: string): void;
  choose(options: Partial<TurnOptions>): void;
  showTable(): void;
  drive(): void;
  skip(): void;
  clearTimes(): void;
}

export function PassSetup({ party }: { party: PassControls }): JSX.Element {
  const { players, options, turns } = party;
  const { circuit, model, weather, rounds } = options;
  const actions = (
    <>
      {turns.length > 0 && <p class="muted">{t('pass.changesClear')}</p>}
      <Button tone="primary" first onPress={() => party.showTable()}>
        {t(turns.length > 0 ? 'results.continue' : 'quick.start')}
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame title={t('pass.title')} class="party" actions={actions}>
      <div class="gathering scroller">
        <section class="card roster" aria-label={t('pass.players')}>
          {players.map(({ name, paint }, player) => (
            <div key={paint} class="who">
              <CarPicture model={model} paint={paint} />
              <NameField
                label={t('party.name', { number: player + 1 })}
                value={name}
                onChange={(name) => party.rename(player, name)}
              />
              <Remove
                name={name}
                refused={players.length <= PLAYERS.fewest}
                onPress={() => party.remove(player)}
              />
            </div>
          ))}
          <Button refused={players.length >= PLAYERS.most} onPress={() => party.add()}>
            <Icon name="plus" />
            {t('pass.add')}
          </Button>
        </section>
        <Options circuit={circuit} onCircuit={(circuit) => party.choose({ circuit })}>
          <ModelChoice value={model} onChange={(model) => party.choose({ model })} />
          <WeatherChoice
            theme={useMenus().circuit(circuit)?.theme}
            value={weather}
            onChange={(weather) => party.choose({ weather })}
          />
          <Stepper
            label={t('pass.rounds')}
            fewer={t('pass.fewerRounds')}
            more={t('pass.moreRounds')}
            value={rounds}
            stops={upTo(MOST_ROUNDS, Math.max(1, Math.ceil(turns.length / players.length)))}
            onChange={(rounds) => party.choose({ rounds })}
          />
        </Options>
      </div>
    </Frame>
  );
}
