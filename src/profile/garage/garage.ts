import {
  CAR_IDS,
  CARS,
  MAX_LEVEL,
  type CarFactors,
  type Build,
  type CarId,
} from '../../../components/cars';
import { createTuning } from '../../../components/tuning';
import { upgradedFactors } from '../../../systems/model/fitting';
import { message, type Message } from '../../formats/message';
import { PLAYER_NAME, stockEntrant } from '../../race/field';
import type { Entrant } from '../../race/setup';
import { STOCK_CAR, type OwnedCar, type Profile } from '../profile';

export const UPGRADE_KINDS = ['engine', 'grip'] as const;
export type UpgradeKind = (typeof UPGRADE_KINDS)[number];

/** Of levels 1, 2 and 3. What a level gives is in the tuning table. */
export const UPGRADES: Readonly<Record<UpgradeKind, { prices: readonly number[] }>> = {
  engine: { prices: [175, 225, 300] },
  grip: { prices: [150, 275, 400] },
};

export { MAX_LEVEL };

const SHIPPED = createTuning();

/** An upgrade names the level that it buys, so that a repeated order buys nothing more. */
export type Purchase =
  { item: 'car'; car: CarId } | { item: UpgradeKind; car: CarId; level: number };

export interface Quote {
  /** Null for what is not on sale to this player. */
  price: number | null;
  /** Why it cannot be bought now, or null when it can. */
  refusal: Message | null;
}

export const factorsOf = (build: Build): CarFactors => upgradedFactors(SHIPPED, build.model, build);

/** What a model is for, in a line. */
export const purposeOf = (model: CarId): Message => message(`car.purpose.${model}`);

/** The player's own car of that model, or the one in the showroom. */
export const carOf = (profile: Profile, model: CarId): OwnedCar & Build => ({
  model,
  ...(profile.cars[model] ?? STOCK_CAR),
});

export function playerEntrant(profile: Profile, model = profile.selectedCar): Entrant {
  const car = carOf(profile, model);
  return stockEntrant(PLAYER_NAME, model, car.paint, { kind: 'human' }, car);
}

export const nextUpgrade = (profile: Profile, car: CarId, item: UpgradeKind): Purchase => ({
  item,
  car,
  level: carOf(profile, car)[item] + 1,
});

/** The car as it would be after a purchase. */
export function afterPurchase(profile: Profile, purchase: Purchase): OwnedCar & Build {
  const car = carOf(profile, purchase.car);
  if (purchase.item === 'car') return car;
  return { ...car, [purchase.item]: Math.min(MAX_LEVEL, purchase.level) };
}

export function quote(profile: Profile, purchase: Purchase): Quote {
  const owned = profile.cars[purchase.car];
  const refuse = (refusal: Message): Quote => ({ price: null, refusal });
  const offer = (price: number): Quote => ({
    price,
    refusal:
      price > profile.credits ? message('quote.short', { credits: price - profile.credits }) : null,
  });
  if (purchase.item === 'car')
    return owned ? refuse(message('quote.owned')) : offer(CARS[purchase.car].price);
  if (!owned) return refuse(message('quote.needsCar'));
  const level = owned[purchase.item];
  if (level >= MAX_LEVEL) return refuse(message('quote.maxed'));
  if (purchase.level !== level + 1)
    return refuse(message('quote.outOfOrder', { level: level + 1 }));
  return offer(UPGRADES[purchase.item].prices[level]);
}

/** The dearest car, or else upgrade of the selected one, that a payout has brought within reach. */
export function newlyAffordable(before: Profile, after: Profile): Purchase | null {
  const purchases: Purchase[] = [
    ...CAR_IDS.map((car) => ({ item: 'car' as const, car })).sort(
      (a, b) => CARS[b.car].price - CARS[a.car].price,
    ),
    ...UPGRADE_KINDS.map((item) => nextUpgrade(after, after.selectedCar, item)),
  ];
  return purchases.find((it) => quote(before, it).refusal && !quote(after, it).refusal) ?? null;
}

/** A refused purchase changes nothing. A new car is selected at once. */
export function buy(profile: Profile, purchase: Purchase): Profile {
  const { price, refusal } = quote(profile, purchase);
  if (price === null || refusal) return profile;
  const { model, ...car } = afterPurchase(profile, purchase);
  return {
    ...profile,
    credits: profile.credits - price,
    cars: { ...profile.cars, [model]: car },
    selectedCar: purchase.item === 'car' ? model : profile.selectedCar,
  };
}

export const selectCar = (profile: Profile, car: CarId): Profile =>
  profile.cars[car] ? { ...profile, selectedCar: car } : profile;

export const PAINT_PATTERN = /^#[0-9a-f]{6}$/i;

export function repaint(profile: Profile, car: CarId, paint: string): Profile {
  const owned = profile.cars[car];
  if (!owned || !PAINT_PATTERN.test(paint)) return profile;
  return { ...profile, cars: { ...profile.cars, [car]: { ...owned, paint } } };
}
