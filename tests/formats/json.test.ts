import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/formats/json';

const read = (text) => () => parseJson('It', text);
const WHOLE = '{ "a": [true, false, null, -1.5e+3], /* b */ "c": "\\u00e9\\"",\n// d\n"e": {} }';

test('plain JSON reads as JSON.parse reads it', () => {
  const agrees = fc.property(fc.json(), (text) => {
    expect(JSON.stringify(parseJson('It', text))).toBe(JSON.stringify(JSON.parse(text)));
  });
  fc.assert(agrees, { seed: 1 });
});

test('comments and last commas are let through, and left alone inside a string', () => {
  expect(read('// mine\n{ "a": [1, 2,], /* why */ "b": "//,]", }')()).toEqual({
    a: [1, 2],
    b: '//,]',
  });
});

test('wherever JSON is cut off, it is called cut off', () => {
  for (let length = 1; length < WHOLE.length; length++) {
    expect(read(WHOLE.slice(0, length)), WHOLE.slice(0, length)).toRefuse('It is cut off');
  }
});

test.each([
  ['{\n"a": 1\n"b": 2\n}', 'line 3, at “"b": 2”'],
  ['{\r\n"a": yes\r\n}', 'line 2, at “yes”'],
  ["{\n'a': 1}", 'line 2'],
  ['{\n"a": "b,\n"c": 1}', 'line 2'],
  ['{"a": 1}\n}', 'line 2'],
  ['{"a": 1} "b', 'line 1'],
  ['{"a": "b\\q"', 'line 1'],
  ['x,y\n1,2', 'line 1'],
  ['t', 'line 1'],
])('a slip in %j is named by its line', (text, place) => {
  expect(read(text)).toRefuse(`It is not valid JSON on ${place}`);
});

test.each(['', ' \n', '// nothing yet\n'])('%j is empty', (text) => {
  expect(read(text)).toRefuse('It is empty.');
});

test('nesting without end is refused', () => {
  expect(read('['.repeat(1e6))).toRefuse('nested too deeply');
});
