import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CAREER } from '../support/released';
import {
  ACTIONS,
  conflictOf,
  DEFAULT_BINDINGS,
  isBindableButton,
  isBindableKey,
  rebind,
  repairBindings,
} from '../../src/profile/settings/bindings';

const { keys, buttons } = DEFAULT_BINDINGS;
const NITRO = { action: 'nitro', index: 0 } as const;
const someKeys = fc.constantFrom('KeyW', 'KeyA', 'KeyJ', 'Space', 'ArrowUp', 'Enter', null);

function expectValid(table, defaults, isBindable) {
  const shape = (of) => Object.entries(of).map(([action, slots]) => [action, slots.length]);
  expect(shape(table)).toEqual(shape(defaults));
  const bound = Object.values(table)
    .flat()
    .filter((input) => input !== null);
  expect(bound.every(isBindable)).toBe(true);
  expect(new Set(bound).size).toBe(bound.length);
}

it('a key that another action holds is a conflict; its own or a free one is not', () => {
  expect(['KeyW', 'ShiftRight', 'KeyN'].map((code) => conflictOf(keys, NITRO, code))).toEqual([
    'throttle',
    null,
    null,
  ]);
});

it('taking a held key gives its action the old one in exchange', () => {
  expect(rebind(keys, NITRO, 'Space')).toEqual({
    ...keys,
    nitro: ['Space', 'ShiftRight', 'KeyE'],
    handbrake: ['ShiftLeft', null],
  });
  expect(rebind(buttons, NITRO, 2)).toEqual({ ...buttons, nitro: [2], handbrake: [0] });
});

it('no run of rebinding puts a key in two slots, and what it makes is stored unchanged', () => {
  const slots = fc.record({ action: fc.constantFrom(...ACTIONS), index: fc.constantFrom(0, 1) });
  fc.assert(
    fc.property(fc.array(fc.tuple(slots, someKeys)), (changes) => {
      let table = keys;
      for (const [slot, code] of changes) {
        table = rebind(table, slot, code);
        expect(table[slot.action][slot.index]).toBe(code);
      }
      expectValid(table, keys, isBindableKey);
      const bindings = { keys: table, buttons };
      expect(repairBindings(JSON.parse(JSON.stringify(bindings)))).toEqual(bindings);
    }),
    { seed: 1 },
  );
});

it('any stored value repairs to valid bindings', () => {
  const slots = fc.array(fc.oneof(someKeys, fc.integer({ min: -1, max: 9 }), fc.jsonValue()));
  const table = fc.dictionary(fc.constantFrom(...ACTIONS), slots);
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.record({ keys: table, buttons: table })), (stored) => {
      const repaired = repairBindings(stored);
      expectValid(repaired.keys, keys, isBindableKey);
      expectValid(repaired.buttons, buttons, isBindableButton);
    }),
    { seed: 2, numRuns: 200 },
  );
});

it('a bad slot is repaired alone, and its default never takes a key that the player chose', () => {
  const repaired = repairBindings({ keys: { nitro: [42, 'KeyN'], camera: ['KeyR', 'Escape'] } });
  expect(repaired).toEqual({
    keys: {
      ...keys,
      nitro: ['ShiftLeft', 'KeyN', 'KeyE'],
      camera: ['KeyR', null],
      recover: [null, null],
    },
    buttons,
  });
  expect(repairBindings(undefined)).toEqual(DEFAULT_BINDINGS);
});

it("the browser's own keys cannot be bound", () => {
  expect(['Escape', 'Tab', 'F5', 'ControlLeft', 'MetaRight', ''].filter(isBindableKey)).toEqual([]);
});

it("a released profile gains nitro's letter and rewind, unless the player uses those keys", () => {
  const { bindings } = CAREER.settings;
  expect(repairBindings(bindings)).toMatchObject({
    keys: { nitro: [...bindings.keys.nitro, 'KeyE'], rewind: ['KeyQ', null] },
    buttons: { rewind: [1] },
  });
  const own = {
    keys: { ...bindings.keys, camera: ['KeyE', 'KeyQ'] },
    buttons: { ...bindings.buttons, camera: [1] },
  };
  expect(repairBindings(own)).toEqual({
    keys: { ...own.keys, nitro: [...own.keys.nitro, null], rewind: [null, null] },
    buttons: { ...own.buttons, rewind: [null] },
  });
});
