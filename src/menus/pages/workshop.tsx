import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARS, type CarFactors, type CarId } from '../../../components/cars';
import {
  afterPurchase,
  carOf,
  factorsOf,
  MAX_LEVEL,
  nextUpgrade,
  quote,
  UPGRADE_KINDS,
  type Purchase,
  type UpgradeKind,
} from '../../profile/garage/garage';
import { useMenus } from '../controller';
import { Credits } from '../parts/awards';
import { Button } from '../parts/button';
import { CarBars } from '../parts/car-bars';
import { Confirm } from '../parts/dialog';
import { capitalised } from '../parts/fields';
import { Icon } from '../parts/icon';

const BLURBS: Readonly<Record<CarId, string>> = {
  starter: 'Honest and forgiving. It does nothing badly.',
  sprinter: 'A rally hatchback that leaps out of slow corners, and slides into fast ones.',
  tourer: 'Planted and long-legged. Carry speed, because it is slow to win it back.',
  muscle: 'Unanswerable on a straight. Brake early, and point it before you press.',
  lightweight: 'All tyre and wing: it takes corners that others have to brake for.',
  prototype: 'Built for the longest straights, and better than most everywhere else.',
};

interface WorkshopProps {
  model: CarId;
  /** Of the car being driven. */
  current: CarFactors;
  onOrder(purchase: Purchase): void;
}

interface UpgradeProps extends Omit<WorkshopProps, 'current'> {
  kind: UpgradeKind;
  onPreview(kind: UpgradeKind | null): void;
}

function UpgradeRow({ model, kind, onOrder, onPreview }: UpgradeProps): JSX.Element {
  const { profile } = useMenus();
  const level = carOf(profile, model)[kind];
  const order = nextUpgrade(profile, model, kind);
  const { price, refusal } = quote(profile, order);
  const [preview, endPreview] = [() => onPreview(kind), () => onPreview(null)];
  return (
    <div
      class="upgrade"
      onPointerEnter={preview}
      onPointerLeave={endPreview}
      onFocusIn={preview}
      onFocusOut={endPreview}
    >
      <b>{capitalised(kind)}</b>
      <span class="pips" role="img" aria-label={`Level ${level} of ${MAX_LEVEL}`}>
        {Array.from({ length: MAX_LEVEL }, (_, i) => (
          <i key={i} class={i < level ? 'lit' : undefined} />
        ))}
      </span>
      <small class="muted">{price !== null && refusal}</small>
      <Button refused={refusal !== null} onPress={() => onOrder(order)}>
        <span class="unseen">Upgrade {kind}: </span>
        {price === null ? refusal : <Credits amount={price} />}
      </Button>
    </div>
  );
}

/** One button throughout, so that it keeps the focus from buying to driving. */
function CarAction({ model, onOrder }: Omit<WorkshopProps, 'current'>): JSX.Element {
  const menus = useMenus();
  const order: Purchase = { item: 'car', car: model };
  const { price, refusal } = quote(menus.profile, order);
  const driving = model === menus.profile.selectedCar;
  const select = (): void => menus.change({ kind: 'select-car', car: model });
  return (
    <div class="actions">
      <small class="muted">{price !== null && refusal}</small>
      <Button
        tone="primary"
        refused={price === null ? driving : refusal !== null}
        onPress={price === null ? select : () => onOrder(order)}
      >
        {price !== null ? 'Buy' : driving ? 'Driving' : 'Drive this car'}
        {price !== null ? <Credits amount={price} /> : driving && <Icon name="tick" />}
      </Button>
    </div>
  );
}

export function Workshop({ model, current, onOrder }: WorkshopProps): JSX.Element {
  const { profile } = useMenus();
  const [pointedAt, setPreview] = useState<UpgradeKind | null>(null);
  const owned = profile.cars[model] !== undefined;
  const car = carOf(profile, model);
  const preview = owned && pointedAt && car[pointedAt] < MAX_LEVEL ? pointedAt : null;
  const shown = preview ? afterPurchase(profile, nextUpgrade(profile, model, preview)) : car;
  const comparison =
    model === profile.selectedCar ? 'Your car' : `Beside your ${CARS[profile.selectedCar].name}`;
  return (
    <div class="card workshop scroller">
      <p class="blurb">{BLURBS[model]}</p>
      <h3>{preview ? `With ${preview} level ${shown[preview]}` : comparison}</h3>
      <CarBars factors={factorsOf(shown)} against={preview ? factorsOf(car) : current} />
      {UPGRADE_KINDS.map((kind) => (
        <UpgradeRow key={kind} model={model} kind={kind} onOrder={onOrder} onPreview={setPreview} />
      ))}
      <CarAction key="action" model={model} onOrder={onOrder} />
    </div>
  );
}

export function PurchaseDialog(props: {
  order: Purchase;
  current: CarFactors;
  onClose(): void;
}): JSX.Element {
  const { order, current, onClose } = props;
  const menus = useMenus();
  const { price, refusal } = quote(menus.profile, order);
  const isCar = order.item === 'car';
  const confirm = (): void => {
    // Another tab may have spent the credits while the question was open.
    if (refusal) return menus.notify(`Not bought: ${refusal.toLowerCase()}.`);
    menus.services.playSound('purchase');
    menus.change({ kind: 'buy', purchase: order });
  };
  return (
    <Confirm
      title={isCar ? `Buy the ${CARS[order.car].name}?` : `Buy ${order.item} level ${order.level}?`}
      verb="Confirm"
      onConfirm={confirm}
      onClose={onClose}
    >
      <CarBars
        factors={factorsOf(afterPurchase(menus.profile, order))}
        against={isCar ? current : factorsOf(carOf(menus.profile, order.car))}
      />
      {price !== null && (
        <p>
          It costs <Credits amount={price} /> of your <Credits amount={menus.profile.credits} />.
        </p>
      )}
    </Confirm>
  );
}
