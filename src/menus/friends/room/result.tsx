import type { JSX } from 'preact';
import type { RoomResult } from '../../../net/protocol';
import { circuitTitle, t } from '../../../text';
import { useMenus } from '../../controller';
import { Classification, Podium } from '../../pages/results-order';
import { Button } from '../../parts/button';
import { Frame, Scroller } from '../../parts/frame';
import { PointsTable } from '../points-table';
import { isHost, type RoomProps } from './controls';
import { StartButton } from './lobby';

export function Result({ room, view, result }: RoomProps & { result: RoomResult }): JSX.Element {
  const menus = useMenus();
  const { you, state } = view;
  const cars = result.cars.map((car) => ({ ...car, isPlayer: result.seats[car.index] === you }));
  const own = cars.find(({ isPlayer }) => isPlayer);
  const place = own && t('results.place', { place: own.place, cars: cars.length });
  const rows = state.table.map((row) => ({ ...row, model: cars[0].model, marked: row.id === you }));
  const actions = (
    <>
      <Button first={!isHost(view)} sound={null} onPress={() => menus.back()}>
        {t('online.toLobby')}
      </Button>
      <StartButton room={room} view={view} label={t('online.again')} />
    </>
  );
  return (
    <Frame
      title={t('page.results')}
      subtitle={[place, circuitTitle(result.circuitName)].filter(Boolean).join(' · ')}
      class="results room"
      actions={actions}
    >
      <Scroller label={t('results.detail')} class="sheets long">
        <div class="sheet">
          <Podium cars={cars} />
          <Classification cars={cars} title={null} />
        </div>
        {rows.length > 0 && (
          <div class="sheet">
            <div class="card">
              <PointsTable rows={rows} />
            </div>
            {isHost(view) && (
              <Button tone="quiet" onPress={() => room.ask({ kind: 'clear-points' })}>
                {t('online.clearPoints')}
              </Button>
            )}
          </div>
        )}
      </Scroller>
    </Frame>
  );
}
