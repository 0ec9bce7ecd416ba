import { expect, test } from 'vitest';
import { matchLanguage } from '../../src/text/languages';

const LANGUAGES = ['de', 'en', 'pt-BR', 'zh-Hans'].map((code) => ({ code }));

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'de', 'en'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['PT-br'], 'pt-BR'],
  [['zh'], 'zh-Hans'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'en-US'], 'en'],
  [['', 'no tag!', 'de'], 'de'],
  [['nl'], undefined],
])('a browser that asks for %j gets %s', (tags, code) => {
  expect(matchLanguage(LANGUAGES, tags)?.code).toBe(code);
});
