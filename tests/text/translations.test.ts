import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import english from '../../assets/text/en.json';
import { isPlain } from '../../src/text/translator';

const FOLDER = new URL('../../assets/text/', import.meta.url);
const [LITERAL, ARGUMENT, SELECT, PLURAL, POUND] = [0, 1, 5, 6, 7];

const partsIn = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap((option) => partsIn(option.value)),
  ]);
const partsOf = (source) =>
  partsIn(new IntlMessageFormat(source, 'en', {}, { ignoreTag: true }).getAst());

/** A message's arguments and their select cases. Whether a number needs a plural is the language's. */
function takenBy(source) {
  const taken = partsOf(source)
    .filter(({ type }) => type !== LITERAL && type !== POUND)
    .map(({ type, value, options }) =>
      type === SELECT ? `${value}: ${Object.keys(options).sort()}` : value,
    );
  return [...new Set(taken)].sort();
}

describe.each(readdirSync(FOLDER))('%s', (file) => {
  const messages = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const locale = messages['language.locale'];
  const keys = Object.keys(messages).filter((key) => key in english);
  const keysWhere = (isFaulty) => keys.filter((key) => isFaulty(messages[key], key));

  test('has every message that English has, and no other', () => {
    expect(Object.keys(english).filter((key) => !(key in messages))).toEqual([]);
    expect(Object.keys(messages).filter((key) => !(key in english))).toEqual([]);
  });

  test('gives each message the arguments and cases that English does', () => {
    for (const key of keys) expect(takenBy(messages[key]), key).toEqual(takenBy(english[key]));
  });

  test('is formatted in the language that its name says', () => {
    expect(new Intl.Locale(locale).language).toBe(file.split(/[-.]/)[0]);
  });

  test('uses only the plural and ordinal forms that the language has', () => {
    const isForeign = ({ type, pluralType, options }) => {
      if (type !== PLURAL) return false;
      const rules = new Intl.PluralRules(locale, { type: pluralType }).resolvedOptions();
      return Object.keys(options).some(
        (form) => !form.startsWith('=') && !rules.pluralCategories.includes(form),
      );
    };
    expect(keysWhere((source) => partsOf(source).some(isForeign))).toEqual([]);
  });

  test('lets no apostrophe swallow an argument or a number', () => {
    expect(keysWhere((source) => !isPlain(source) && /(?<!')'(\{\w+[,}]|#)/.test(source))).toEqual(
      [],
    );
  });

  test('asks no formatter of the error panel', () => {
    const isFormatted = ({ type }) => type !== LITERAL && type !== ARGUMENT;
    expect(
      keysWhere((source, key) => key.startsWith('panel.') && partsOf(source).some(isFormatted)),
    ).toEqual([]);
  });
});
