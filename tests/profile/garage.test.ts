import { expect, test } from 'vitest';
import { CARS } from '../../components/cars';
import { message } from '../../src/formats/message';
import {
  buy,
  carOf,
  factorsOf,
  nextUpgrade,
  playerEntrant,
  quote,
  repaint,
  selectCar,
} from '../../src/profile/garage/garage';
import { NEW_PROFILE } from '../../src/profile/profile';

const holding = (credits) => ({ ...NEW_PROFILE, credits });
const SPRINTER = { item: 'car', car: 'sprinter' };

test('a car costs its price, to the credit, and is then the one driven', () => {
  expect(quote(holding(599), SPRINTER)).toEqual({
    price: 600,
    refusal: message('quote.short', { credits: 1 }),
  });
  expect(buy(holding(599), SPRINTER)).toEqual(holding(599));
  expect(buy(holding(600), SPRINTER)).toMatchObject({ credits: 0, selectedCar: 'sprinter' });
});

test('the same order twice buys once', () => {
  for (const order of [SPRINTER, nextUpgrade(NEW_PROFILE, 'starter', 'engine')]) {
    const once = buy(holding(5000), order);
    expect(once.credits).toBeLessThan(5000);
    expect(buy(once, order)).toBe(once);
  }
});

test.each([
  ['engine', [175, 225, 300], { acceleration: 1.42, grip: 1, topSpeed: 1.135 }],
  ['grip', [150, 275, 400], { acceleration: 1, grip: 1.15, topSpeed: 1 }],
])('%s upgrades cost %j, and stop at the third', (kind, prices, factors) => {
  let profile = holding(5000);
  for (const price of prices) {
    const next = buy(profile, nextUpgrade(profile, 'starter', kind));
    expect(profile.credits - next.credits).toBe(price);
    profile = next;
  }
  expect(quote(profile, nextUpgrade(profile, 'starter', kind)).refusal).toEqual(
    message('quote.maxed'),
  );
  for (const [name, factor] of Object.entries(factors)) {
    expect(factorsOf(carOf(profile, 'starter'))[name]).toBeCloseTo(factor, 12);
  }
});

test('an upgrade belongs to one car, which must be owned, and no level can be skipped', () => {
  const order = { item: 'grip', car: 'sprinter', level: 1 };
  expect(quote(holding(5000), order).refusal).toEqual(message('quote.needsCar'));
  const owner = buy(holding(5000), SPRINTER);
  expect(buy(owner, { ...order, level: 2 })).toBe(owner);
  const upgraded = buy(owner, order);
  expect(factorsOf(carOf(upgraded, 'sprinter')).grip).toBeCloseTo(CARS.sprinter.grip * 1.05, 12);
  expect(factorsOf(carOf(upgraded, 'starter')).grip).toBe(1);
});

test('paint is free and changes nothing that the physics sees', () => {
  const painted = repaint(NEW_PROFILE, 'starter', '#123456');
  expect(painted.credits).toBe(0);
  expect(playerEntrant(painted)).toEqual({ ...playerEntrant(NEW_PROFILE), paint: '#123456' });
  expect(repaint(NEW_PROFILE, 'starter', 'url(x)')).toBe(NEW_PROFILE);
});

test('a car that is not owned can be neither driven nor painted', () => {
  expect(selectCar(NEW_PROFILE, 'muscle')).toBe(NEW_PROFILE);
  expect(repaint(NEW_PROFILE, 'muscle', '#123456')).toBe(NEW_PROFILE);
});
