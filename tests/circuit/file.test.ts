import { expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { parseCircuitFile } from '../../src/circuit/file';
import { jsonOf, OVAL } from './shapes';

const oval = (fields: object) => jsonOf(OVAL, fields);
const withThird = (point: unknown) => oval({ points: OVAL.map((p, i) => (i === 2 ? point : p)) });

test('a file keeps exactly the fields that it was given', () => {
  const full = oval({ theme: 'snow', runoff: 0, gates: [50, 300], scenery: { seed: 7 } });
  expect(parseCircuitFile(full)).toEqual(full);
  expect(parseCircuitFile(oval({}))).toEqual(oval({}));
});

test.each([
  ['something else', [1, 2], /not a circuit file/],
  ['nothing', null, /not a circuit file/],
  ['a newer version', oval({ version: 2, banking: true }), /version 2, from a newer game/],
  ['a blank name', oval({ name: ' ' }), /name must not be empty/],
  ['an unknown theme', oval({ theme: 'moon' }), /theme must be one of parkland, .*"moon"/],
  ['a misspelt field', oval({ runof: 3 }), /runof is not a field/],
  ['a negative run-off', oval({ runoff: -1 }), /runoff must be a number from 0/],
  ['one gate', oval({ gates: 1 }), /gates must be a number from 2 to 256, not 1/],
  ['257 gates', oval({ gates: 257 }), /gates must be a number from 2 to 256/],
  ['three points', oval({ points: OVAL.slice(0, 3) }), /points must list at least 4/],
  ['a text coordinate', withThird({ x: '1', y: 0, width: 9 }), /points\[2\]\.x must be a number/],
  ['an endless coordinate', withThird({ x: 1, y: Infinity, width: 9 }), /points\[2\]\.y must/],
  ['a missing coordinate', withThird({ x: 1, width: 9 }), /points\[2\]\.y is missing/],
  ['a narrow road', withThird({ x: 1, y: 0, width: 5.9 }), /points\[2\]\.width .* 6 to 200/],
  ['a vast road', withThird({ x: 1, y: 0, width: 201 }), /points\[2\]\.width .* 6 to 200/],
  ['no width', withThird({ x: 1, y: 0 }), /points\[2\] needs either a width/],
  ['one side only', withThird({ x: 1, y: 0, left: 7 }), /points\[2\] needs either a width/],
  ['both kinds of width', withThird({ ...OVAL[2], left: 7, right: 7 }), /needs either/],
  ['narrow sides', withThird({ x: 1, y: 0, left: 2, right: 3 }), /add up to between 6 and 200/],
  ['a gravel road', withThird({ ...OVAL[2], surface: 'gravel' }), /points\[2\]\.surface must/],
])('a file with %s is refused in one line that names the cause', (_, json, message) => {
  expect(() => parseCircuitFile(json)).toThrow(BadInput);
  expect(() => parseCircuitFile(json)).toRefuse(message);
  expect(() => parseCircuitFile(json)).toRefuse(/^[^\n]+\.$/);
});
