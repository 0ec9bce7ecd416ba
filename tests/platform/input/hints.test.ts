import { expect, it } from 'vitest';
import { hintsFor } from '../../../src/platform/input/hints';
import { buttonLabel, keyLabel } from '../../../src/platform/input/labels';
import { DEFAULT_BINDINGS, rebind } from '../../../src/profile/settings/bindings';
import { DEFAULT_SETTINGS } from '../../../src/profile/settings/settings';

const labels = (printed = {}, gamepad = '') => ({
  keyLabel: (code) => keyLabel(code, printed[code]),
  buttonLabel: (button) => buttonLabel(button, { id: gamepad, mapping: 'standard' }),
});

it("a key is labelled with what the player's layout prints on it", () => {
  expect([keyLabel('KeyW'), keyLabel('KeyW', 'z'), keyLabel('Minus', 'ß')]).toEqual([
    'W',
    'Z',
    'ß',
  ]);
  expect([keyLabel('Space', ' '), keyLabel('Numpad4', '4'), keyLabel('PageUp')]).toEqual([
    'Space',
    'Numpad 4',
    'Page Up',
  ]);
});

it('the keyboard hint follows the layout', () => {
  expect(hintsFor('keyboard', DEFAULT_SETTINGS, labels()).controls).toBe(
    'Arrows or WASD to drive · E nitro · Space handbrake · R recover',
  );
  const azerty = labels({ KeyW: 'z', KeyA: 'q' });
  expect(hintsFor('keyboard', DEFAULT_SETTINGS, azerty).controls).toContain('Arrows or ZQSD');
});

it('hints follow the bindings, and name no key that is not bound', () => {
  const recoverOn = (code) => {
    const keys = rebind(DEFAULT_BINDINGS.keys, { action: 'recover', index: 0 }, code);
    const settings = { ...DEFAULT_SETTINGS, bindings: { ...DEFAULT_BINDINGS, keys } };
    return hintsFor('keyboard', settings, labels());
  };
  expect(recoverOn('Enter').recover).toBe('Press Enter to recover');
  expect(JSON.stringify(recoverOn(null))).not.toContain('to recover');
  expect(recoverOn(null).controls).not.toContain('recover');
});

it("a gamepad's hint uses its maker's names", () => {
  const hint = (id) => hintsFor('gamepad', DEFAULT_SETTINGS, labels({}, id)).controls;
  expect(hint('Unknown pad')).toContain('RT gas · LT brake · A nitro');
  expect(hint('Wireless Controller (Vendor: 054c)')).toContain('R2 gas · L2 brake · Cross nitro');
});

it('the touch hint does not ask for gas under automatic throttle', () => {
  const hint = (autoThrottle) =>
    hintsFor('touch', { ...DEFAULT_SETTINGS, autoThrottle }, labels()).controls;
  expect([hint(false), hint(true)].map((text) => text.includes('GAS'))).toEqual([true, false]);
});
