import type { JSX } from 'preact';
import { asShown } from '../../../../systems/model/shown';
import { formatDelta, formatTime } from '../../../layout/format';
import { MOST_ROUNDS, nextTurn, tableOf, type TurnRow } from '../../../profile/party/turns';
import { circuitTitle, t } from '../../../text';
import { useMenus } from '../../controller';
import { Trophy } from '../../parts/awards';
import { Button } from '../../parts/button';
import { CarPicture } from '../../parts/car-picture';
import { Frame, Scroller } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import type { PassControls } from './pass-setup';

function Times({ party, table }: { party: PassControls; table: TurnRow[] }): JSX.Element {
  const { players, options, turns } = party;
  const lead = asShown(table[0].best?.seconds ?? 0);
  return (
    <table class="standings points-table" aria-label={t('pass.times')}>
      <thead>
        <tr>
          <th>{t('table.place')}</th>
          <th>{t('table.driver')}</th>
          <th class="roomy">{t('pass.lastLap')}</th>
          <th>{t('table.bestLap')}</th>
          <th>{t('table.gap')}</th>
        </tr>
      </thead>
      <tbody>
        {table.map(({ player, place, best, turns: own }) => (
          <tr key={player} class={player === turns.at(-1)?.player ? 'player' : undefined}>
            <td>{place ?? '–'}</td>
            <th scope="row">
              <CarPicture model={options.model} paint={players[player].paint} />
              <bdi>{players[player].name}</bdi>
            </th>
            <td class="roomy">{formatTime(own.at(-1)?.seconds ?? null)}</td>
            <td>{formatTime(best?.seconds ?? null)}</td>
            <td>{best?.seconds && place !== 1 ? formatDelta(asShown(best.seconds) - lead) : ''}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Winners({ party, table }: { party: PassControls; table: TurnRow[] }): JSX.Element {
  const names = table.filter(({ place }) => place === 1).map((it) => party.players[it.player].name);
  return (
    <>
      <Trophy medal={names.length > 0 ? 3 : 0} />
      <h2>{t('pass.winners', { count: names.length, names })}</h2>
    </>
  );
}

/** Shown between turns, while the phone changes hands. */
export function PassTable({ party }: { party: PassControls }): JSX.Element {
  const { players, options, turns } = party;
  const { rounds, model, circuit } = options;
  const table = tableOf(players.length, turns);
  const { player, round } = nextTurn(players.length, turns);
  const over = round >= rounds;
  const last = turns.at(-1);
  const actions = over ? (
    <>
      {rounds < MOST_ROUNDS && (
        <Button onPress={() => party.choose({ rounds: rounds + 1 })}>{t('pass.oneMore')}</Button>
      )}
      <Button key="go" tone="primary" first onPress={() => party.clearTimes()}>
        {t('pass.again')}
        <Icon name="retry" />
      </Button>
    </>
  ) : (
    <>
      <Button onPress={() => party.skip()}>{t('pass.skip')}</Button>
      <Button key="go" tone="primary" first onPress={() => party.drive()}>
        {t('pass.drive')}
        <Icon name="next" />
      </Button>
    </>
  );
  const progress = t('pass.round', { round: Math.min(round + 1, rounds), rounds });
  return (
    <Frame
      title={t('pass.title')}
      subtitle={[progress, circuitTitle(useMenus().circuit(circuit)?.name)]
        .filter(Boolean)
        .join(' · ')}
      class="party"
      actions={actions}
    >
      <Scroller label={t('results.detail')} class="sheets">
        <div class="sheet">
          <div class="card handover" role="status">
            {over ? (
              <Winners party={party} table={table} />
            ) : (
              <>
                <CarPicture model={model} paint={players[player].paint} />
                <h2>{t('pass.turn', { name: players[player].name })}</h2>
              </>
            )}
            {last?.seconds && (
              <p class="muted">
                {t('pass.lapped', {
                  name: players[last.player].name,
                  time: formatTime(last.seconds),
                })}
              </p>
            )}
          </div>
        </div>
        <div class="sheet">
          <div class="card">
            <Times party={party} table={table} />
          </div>
        </div>
      </Scroller>
    </Frame>
  );
}
