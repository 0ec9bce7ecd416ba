import { expect, test, vi } from 'vitest';
import { message } from '../../src/formats/message';
import { say, t, weave } from '../../src/text';
import { createTranslator } from '../../src/text/translator';

test('places take their English suffix, teens included', () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 20, 21].map((place) => t('unit.place', { place }));
  expect(places.join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 13th 20th 21st');
});

test("plurals, numbers and lists follow the catalogue's language", () => {
  const polish = createTranslator('pl', {
    laps: '{n, plural, one {# okrążenie} few {# okrążenia} other {# okrążeń}}',
    both: '{length, number} km: {names}',
  });
  expect([1, 3, 5].map((n) => polish.t('laps', { n }))).toEqual([
    '1 okrążenie',
    '3 okrążenia',
    '5 okrążeń',
  ]);
  expect(polish.t('both', { length: 1.5, names: ['A', 'B'] })).toBe('1,5 km: A i B');
});

test('a fact may hold facts, and lists of them', () => {
  const steps = [
    message('lock.medal', { event: message('event.hotLap') }),
    message('lock.car', { car: 'Wren' }),
  ];
  expect(say(message('lock.steps', { steps }))).toBe(
    'To unlock: win a medal in Hot Lap and buy the Wren',
  );
});

test("players' text stays text, whatever it looks like", () => {
  const name = "<b>{car}</b> '' #";
  expect([say(name), t('card.race', { event: name })]).toEqual([name, `Race ${name}`]);
});

test('what is not text keeps its place in a sentence', () => {
  const [price, credits] = [{ a: 1 }, { b: 2 }];
  const parts = weave('workshop.cost', { price, credits });
  expect(parts).toEqual(['It costs ', price, ' of your ', credits, '.']);
});

test('a message is formatted again only when a value has changed', () => {
  const select = vi.spyOn(Intl.PluralRules.prototype, 'select');
  const said = [7, 7, 7, 1, 1].map((laps) => t('unit.laps', { laps }));
  expect(said).toEqual(['7 laps', '7 laps', '7 laps', '1 lap', '1 lap']);
  expect(select).toHaveBeenCalledTimes(2);
  select.mockRestore();
});
