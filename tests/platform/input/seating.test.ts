import { expect, it } from 'vitest';
import { EVERYBODYS_KEYS } from '../../../src/platform/input/seats/key-sets';
import { Seating } from '../../../src/platform/input/seats/seating';
import { DEFAULT_SETTINGS } from '../../../src/profile/settings/settings';

function room() {
  const devices = { driving: false, gamepads: new Map([0, 1].map((index) => [index, {}])) };
  const seating = new Seating(devices, {
    settings: () => DEFAULT_SETTINGS,
    hasRoom: () => !devices.driving && seating.seats.length < 4,
    onJoin() {},
    onRejoin() {},
  });
  const sources = () => seating.seats.map(({ source }) => `${source.device} ${source.index}`);
  return { devices, seating, sources };
}

it('no key serves two people', () => {
  const keys = Object.values(EVERYBODYS_KEYS).flat().filter(Boolean);
  expect(new Set(keys).size).toBe(keys.length);
});

it("a key set's throttle or a gamepad's button joins once, and then works the menus", () => {
  const { seating, sources } = room();
  const keys = ['ArrowDown', 'ArrowUp', 'ArrowUp'].map((code) => seating.onKey(code));
  const buttons = [13, 1, 0, 0].map((button) => seating.onButton(button, 1));
  expect([keys, buttons]).toEqual([
    [false, true, false],
    [false, false, true, false],
  ]);
  expect(sources()).toEqual(['keyboard 1', 'gamepad 1']);
});

it('a gamepad takes a seat from the address only until its keys have driven', () => {
  const { devices, seating, sources } = room();
  seating.fill(4);
  devices.driving = true;
  seating.onKey('KeyI');
  for (const pad of [0, 1]) seating.onButton(7, pad);
  expect(sources()).toEqual(['keyboard 0', 'keyboard 1', 'keyboard 2', 'gamepad 0']);
});

it('keys can stand in for an unplugged gamepad, which takes its seat back', () => {
  const { devices, seating, sources } = room();
  seating.onButton(0, 0);
  devices.gamepads.delete(0);
  seating.onKey('KeyW');
  expect(sources()).toEqual(['keyboard 0']);
  seating.onButton(0, 1);
  expect(sources()).toEqual(['gamepad 1']);
});
