import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { beforeAll, expect, test } from 'vitest';
import english from '../../assets/text/en.json';
import { isPlain } from '../../src/text/translator';
import { findUses } from './uses';

const KEYS = Object.keys(english);
const [LITERAL, ARGUMENT, POUND] = [0, 1, 7];

const formatOf = (key) => new IntlMessageFormat(english[key], 'en', {}, { ignoreTag: true });

const namesIn = (parts) =>
  parts.flatMap(({ type, value, options = {} }) => [
    ...(type === LITERAL || type === POUND ? [] : [value]),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);

const takenBy = (key) => namesIn(formatOf(key).getAst());

let uses;
beforeAll(() => void (uses = findUses(KEYS)));

test('every message parses, and one that skips the formatter reads as if it had not', () => {
  for (const key of KEYS) {
    expect(() => formatOf(key), key).not.toThrow();
    if (isPlain(english[key])) expect(formatOf(key).format(), key).toBe(english[key]);
  }
});

test('every message is used', () => {
  const page = readFileSync(new URL('../../index.html', import.meta.url), 'utf8');
  expect(KEYS.filter((key) => !uses.named.has(key) && !page.includes(`%${key}%`))).toEqual([]);
});

test('every use gives the values that its message takes, and no others', () => {
  const faults = uses.calls.flatMap(({ place, keys, given }) => {
    const taken = keys.flatMap(takenBy);
    return [
      ...taken.filter((name) => !given.includes(name)).map((name) => `${place} lacks ${name}`),
      ...given.filter((name) => !taken.includes(name)).map((name) => `${place} adds ${name}`),
    ];
  });
  expect(uses.calls.length).toBeGreaterThan(KEYS.length / 2);
  expect(faults).toEqual([]);
});

test('no fact reaches a page or a string without being put into words', () => {
  expect(uses.unsaid).toEqual([]);
});

test('what is shown before the formatter has come needs none', () => {
  const kindsIn = (area) =>
    new Set(
      KEYS.filter((key) => key.startsWith(area)).flatMap((key) =>
        formatOf(key)
          .getAst()
          .map(({ type }) => type),
      ),
    );
  expect(kindsIn('html.')).toEqual(new Set([LITERAL]));
  expect(kindsIn('panel.')).toEqual(new Set([LITERAL, ARGUMENT]));
});
