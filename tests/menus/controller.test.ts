import { expect, test } from 'vitest';
import { MenuController } from '../../src/menus/controller';

test("a mode that is uncovered has its own results and offers again, not the upper one's", () => {
  const menus = new MenuController({}, () => {}, {}, {});
  const open = (replacing, results) => {
    menus.go({ kind: 'cover', replacing });
    Object.assign(menus, { results, pauseOffers: [results] });
  };
  open(0, 'first attempt');
  open(1, 'race');
  open(0, 'replay');
  open(0, 'take-over');
  menus.go({ kind: 'uncover' });
  menus.go({ kind: 'uncover' });
  expect([menus.results, menus.pauseOffers]).toEqual(['race', ['race']]);
});
