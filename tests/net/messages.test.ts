import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Once } from '../../src/net/client/once';
import { readCode, spellCode } from '../../src/net/code';
import { commandOf, wordOf } from '../../src/net/rollback/word';
import { readDrive, writeDrive } from '../../src/net/wire';
import { quantise } from '../../src/race/commands';

test('a command crosses the network as the very one that a solo race would take', () => {
  const axis = fc.double({ min: -2, max: 2 });
  const flag = fc.boolean();
  const command = fc.record({
    throttle: axis,
    brake: axis,
    steer: axis,
    nitro: flag,
    handbrake: flag,
  });
  const crosses = (it) => void expect(commandOf(wordOf(it))).toEqual(quantise(it));
  fc.assert(fc.property(command, crosses), { seed: 1 });
});

test('no word asks for more than a person can', () => {
  for (const word of [0x800000, 0x7fffff, 0xffffffff]) {
    expect(commandOf(word)).toEqual(quantise(commandOf(word)));
  }
});

test('commands that are cut short, or have no time, are refused', () => {
  const drive = { sentAt: 5.5, changes: [{ tick: -3, word: 255 }] };
  expect(readDrive(writeDrive(drive))).toEqual(drive);
  expect(readDrive(writeDrive(drive).subarray(0, -1))).toBeNull();
  expect(readDrive(writeDrive({ ...drive, sentAt: NaN }))).toBeNull();
});

test('a code is taken as people type and paste it', () => {
  const typed = [spellCode('K7QM2XRD'), ' k7qm 2xrd\n', 'K7QM–2XRD', 'http://a/?room=K7QM2XRD&b'];
  for (const text of typed) expect(readCode(text)).toBe('K7QM2XRD');
  for (const text of ['', 'new', 'K7QM2XR', 'K7QM2XRA']) expect(readCode(text)).toBeNull();
});

const knock = (deltaV, other = 2) => ({ kind: 'contact', deltaV, contact: { car: 1, other } });

test('a knock that a rollback moves is not heard twice, and one that it uncovers is heard', () => {
  const once = new Once();
  once.hear([knock(5)], 100, false);
  expect(once.take()).toHaveLength(1);
  once.rollBack(90);
  once.hear([knock(0.1), knock(4, 3)], 95, true);
  once.hear([knock(6)], 104, false);
  expect(once.take()).toEqual([knock(4, 3)]);
  once.hear([knock(0.1), knock(5)], 200, false);
  expect(once.take()).toHaveLength(2);
});
