import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAR_IDS, CARS, type CarId } from '../../../components/cars';
import { carOf, factorsOf, purposeOf, quote, type Purchase } from '../../profile/garage/garage';
import { PAINTS } from '../../profile/garage/paints';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Credits } from '../parts/awards';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { Frame } from '../parts/frame';
import { useChosenInView } from '../parts/use-in-view';
import { PurchaseDialog, Workshop } from './workshop';

function CarTile(props: { model: CarId; chosen: boolean; onPress(): void }): JSX.Element {
  const { model, chosen, onPress } = props;
  const { profile } = useMenus();
  const { price, refusal } = quote(profile, { item: 'car', car: model });
  return (
    <Button tone="bare" class="tile tab car-tile" chosen={chosen} first={chosen} onPress={onPress}>
      <CarPicture model={model} paint={carOf(profile, model).paint} />
      <b>{CARS[model].name}</b>
      <small>
        {price !== null ? (
          <Credits amount={price} />
        ) : model === profile.selectedCar ? (
          t('garage.driving')
        ) : (
          refusal && say(refusal)
        )}
      </small>
    </Button>
  );
}

function Showroom({ model }: { model: CarId }): JSX.Element {
  const menus = useMenus();
  const car = carOf(menus.profile, model);
  return (
    <div class="showroom">
      <h2>{CARS[model].name}</h2>
      <p class="purpose">{say(purposeOf(model))}</p>
      <div class="turntable">
        <CarPicture key={model} model={model} paint={car.paint} />
      </div>
      {menus.profile.cars[model] && (
        <div class="paints" role="group" aria-label={t('garage.paint')}>
          {PAINTS.map(([name, paint]) => (
            <Button
              key={name}
              tone="bare"
              label={t(`paint.${name}`)}
              chosen={paint === car.paint}
              onPress={() => menus.change({ kind: 'paint', car: model, paint })}
            >
              <i style={{ background: paint }} />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function GaragePage(): JSX.Element {
  const { profile } = useMenus();
  const [model, show] = useState(profile.selectedCar);
  const [order, setOrder] = useState<Purchase | null>(null);
  const current = factorsOf(carOf(profile, profile.selectedCar));
  return (
    <Frame title={t('page.garage')} class="garage">
      <div class="tabs" role="group" aria-label={t('garage.cars')} ref={useChosenInView(model)}>
        {CAR_IDS.map((id) => (
          <CarTile key={id} model={id} chosen={id === model} onPress={() => show(id)} />
        ))}
      </div>
      <div class="bay">
        <Showroom model={model} />
        <Workshop model={model} current={current} onOrder={setOrder} />
      </div>
      {order && <PurchaseDialog order={order} current={current} onClose={() => setOrder(null)} />}
    </Frame>
  );
}
