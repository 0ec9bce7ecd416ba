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
import { say, t, weave } from '../../text';
import { useMenus } from '../controller';
import { Credits } from '../parts/awards';
import { Button } from '../parts/button';
import { CarBars } from '../parts/car-bars';
import { CarTraits } from '../parts/car-traits';
import { Confirm } from '../parts/dialog';
import { Icon } from '../parts/icon';
import { showsFocus } from '../shell/focus';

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
  const endPreview = (): void => onPreview(null);
  return (
    <div
      class="upgrade"
      // A finger never moves away, so what it previewed would look bought.
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPreview(kind)}
      onPointerLeave={endPreview}
      onFocusIn={({ currentTarget }) => showsFocus(currentTarget) && onPreview(kind)}
      onFocusOut={endPreview}
    >
      <b>{t(`workshop.${kind}`)}</b>
      <span class="pips" role="img" aria-label={t('workshop.level', { level, most: MAX_LEVEL })}>
        {Array.from({ length: MAX_LEVEL }, (_, i) => (
          <i key={i} class={i < level ? 'lit' : undefined} />
        ))}
      </span>
      <small class="muted">{price !== null && refusal && say(refusal)}</small>
      <Button refused={refusal !== null} onPress={() => onOrder(order)}>
        <span class="unseen">{t('workshop.upgrade', { item: kind })} </span>
        {price === null ? refusal && say(refusal) : <Credits amount={price} />}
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
      <small class="muted">{price !== null && refusal && say(refusal)}</small>
      <Button
        tone="primary"
        refused={price === null ? driving : refusal !== null}
        onPress={price === null ? select : () => onOrder(order)}
      >
        {t(price !== null ? 'workshop.buy' : driving ? 'garage.driving' : 'workshop.drive')}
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
    model === profile.selectedCar
      ? t('workshop.yours')
      : t('workshop.beside', { car: CARS[profile.selectedCar].name });
  return (
    <div class="card workshop scroller">
      <h3>
        {preview ? t('workshop.preview', { item: preview, level: shown[preview] }) : comparison}
      </h3>
      <CarBars factors={factorsOf(shown)} against={preview ? factorsOf(car) : current} />
      <CarTraits model={model} />
      {owned &&
        UPGRADE_KINDS.map((kind) => (
          <UpgradeRow
            key={kind}
            model={model}
            kind={kind}
            onOrder={onOrder}
            onPreview={setPreview}
          />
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
    if (refusal)
      return menus.notify(t('workshop.notBought', { reason: say(refusal).toLowerCase() }));
    menus.services.playSound('purchase');
    menus.change({ kind: 'buy', purchase: order });
  };
  return (
    <Confirm
      title={
        isCar
          ? t('workshop.askCar', { car: CARS[order.car].name })
          : t('workshop.askUpgrade', { item: order.item, level: order.level })
      }
      verb={t('workshop.confirm')}
      onConfirm={confirm}
      onClose={onClose}
    >
      <CarBars
        factors={factorsOf(afterPurchase(menus.profile, order))}
        against={isCar ? current : factorsOf(carOf(menus.profile, order.car))}
      />
      {price !== null && (
        <p>
          {weave('workshop.cost', {
            price: <Credits amount={price} />,
            credits: <Credits amount={menus.profile.credits} />,
          })}
        </p>
      )}
    </Confirm>
  );
}
