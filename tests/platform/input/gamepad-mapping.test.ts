import { expect, it } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { GamepadMapping } from '../../../src/platform/input/gamepad-mapping';
import { GamepadState } from '../../../src/platform/input/gamepad-state';
import { buttonLabel } from '../../../src/platform/input/labels';
import { DEFAULT_BINDINGS, isBindableButton } from '../../../src/profile/settings/bindings';

/** A device that the browser has no mapping for. `move` changes it, and returns the new presses. */
function unmapped(axes, buttonCount) {
  const buttons = Array.from({ length: buttonCount }, () => ({ value: 0, pressed: false }));
  const pad = { id: '', mapping: '', axes, buttons };
  const [mapping, state] = [new GamepadMapping(), new GamepadState()];
  const move = (changes, button?) => {
    Object.assign(axes, changes);
    buttons.forEach((it, i) => (it.pressed = i === button));
    return state.read(mapping.read(pad));
  };
  move({});
  return { pad, move, command: (table = DEFAULT_BINDINGS.buttons) => state.command(table) };
}

it.each([0, -1])("Linux's triggers are pedals, though they read %i until touched", (first) => {
  const { move, command } = unmapped([0, 0, first, 0, 0, first, 0, 0], 11);
  expect(command()).toEqual(NEUTRAL);
  move({ 5: 1, 0: -1 });
  expect(command()).toEqual({ ...NEUTRAL, throttle: 1, steer: -1 });
  move({ 5: -1, 2: 0.05, 0: 0 });
  expect(command()).toEqual({ ...NEUTRAL, brake: expect.closeTo(0.5) });
});

it("Linux's Start and D-pad are the standard ones", () => {
  const { move } = unmapped([0, 0, -1, 0, 0, -1, 0, 0], 11);
  expect([move({}, 7), move({ 7: 1 }), move({ 6: -1 })]).toEqual([[9], [13], [14]]);
  expect(unmapped([0, 0, -1, 0, 0, -1], 15).move({}, 13)).toEqual([12]);
});

it('an axis that rests at its end neither steers nor presses anything', () => {
  const { move, command } = unmapped([-1, 1, 0, 1.29], 4);
  expect(move({})).toEqual([]);
  expect(command()).toEqual(NEUTRAL);
});

it("a wheel's pedal can be bound, and is analogue from where it rests", () => {
  const { pad, move, command } = unmapped([0, 1, 1], 12);
  const [pedal] = move({ 2: -1 });
  expect([isBindableButton(pedal), buttonLabel(pedal, pad)]).toEqual([true, 'Axis 2 -']);
  expect(buttonLabel(0, pad)).toBe('Button 0');
  const throttle = (value) => {
    move({ 2: value });
    return command({ ...DEFAULT_BINDINGS.buttons, throttle: [pedal] }).throttle;
  };
  expect([-1, 0, 1].map(throttle)).toEqual([1, expect.closeTo(0.4, 1), 0]);
});
