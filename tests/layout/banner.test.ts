import { expect, it } from 'vitest';
import { slotClearOfCar } from '../../src/layout/banner';
import { layoutScreen } from '../../src/layout/screen';

const viewport = { width: 1280, height: 720, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
const { banner } = layoutScreen(viewport, { touch: null, expanded: false });
const NORTH_UP = { x: 100, y: 50, angle: Math.PI / 2, scale: 10 };
const metresAbove = ({ y, height }) => (360 - y - height / 2) / NORTH_UP.scale;

it('the start lights move off a car that a north-up view puts above the centre', () => {
  const car = { x: 100, y: 50 + metresAbove(banner.high) };
  expect(slotClearOfCar(banner, 'high', car, NORTH_UP)).toBe('low');
  expect(slotClearOfCar(banner, 'high', { ...car, x: 150 }, NORTH_UP)).toBe('high');
});

it('the banner moves back only when the car comes under it again, however the view is turned', () => {
  const eastUp = { ...NORTH_UP, angle: 0 };
  expect(slotClearOfCar(banner, 'low', { x: 100, y: 50 }, eastUp)).toBe('low');
  expect(slotClearOfCar(banner, 'low', { x: 100 + metresAbove(banner.low), y: 50 }, eastUp)).toBe(
    'high',
  );
});
