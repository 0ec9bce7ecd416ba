import type { JSX } from 'preact';
import { standingsOf } from '../../../profile/party/series';
import { circuitTitle, t } from '../../../text';
import { useMenus } from '../../controller';
import { Classification, Podium } from '../../pages/results-order';
import { Trophy } from '../../parts/awards';
import { Button } from '../../parts/button';
import { Frame, Scroller } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import { PointsTable } from '../points-table';
import type { SplitControls } from './split-lobby';

export function SplitResults(props: { party: SplitControls; circuitName: string }): JSX.Element {
  const menus = useMenus();
  const { party, circuitName } = props;
  const { results, options } = party;
  const cars = [...(results.at(-1) ?? [])];
  const table = standingsOf(results);
  const over = results.length >= options.races;
  const actions = (
    <>
      <Button sound={null} onPress={() => menus.back()}>
        {t('online.toLobby')}
      </Button>
      <Button tone="primary" first onPress={() => party.start()}>
        <span class="onward">
          {t(over ? 'split.newSeries' : 'online.nextRace')}{' '}
          <small>{circuitTitle(menus.circuit(options.circuit)?.name)}</small>
        </span>
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame
      title={t('page.results')}
      subtitle={`${t('split.race', { race: results.length, races: options.races })} · ${circuitTitle(circuitName)}`}
      class="results party"
      actions={actions}
    >
      <Scroller label={t('results.detail')} class="sheets long">
        <div class="sheet">
          <Podium cars={cars} />
          <Classification cars={cars} title={t('results.thisRound')} />
        </div>
        <div class="sheet">
          {over && (
            <div class="card verdict">
              <Trophy medal={3} />
              <h2>{t('split.champion', { name: table[0].name })}</h2>
            </div>
          )}
          <div class="card">
            <PointsTable rows={table.map((row) => ({ ...row, marked: row.isPlayer }))} />
          </div>
        </div>
      </Scroller>
    </Frame>
  );
}
