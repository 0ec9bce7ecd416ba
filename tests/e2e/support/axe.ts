import AxeBuilder from '@axe-core/playwright';
import { expect } from './test';

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('#menus').analyze();
  expect(violations).toEqual([]);
}
