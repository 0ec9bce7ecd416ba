import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { kindOfFile } from '../../src/profile/save/file-kind';

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const SAVED_AS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff// A note\r\n${text}`, 'utf16le'),
  (text) => Buffer.from(text.slice(0, -3)),
];

it.each([
  ['save', '{"format":"late-apex-save","profile":{"cars":{}}}'],
  ['tuning', '{"version":1,"format":"late-apex-tuning","values":{}}'],
  ['tuning', '{"handling.grip": 12.5, }'],
  ['tuning', '{"handling": {"grip": 12}}'],
  ['scenario', read('tests/scenarios/head-on.json')],
  ['circuit', read('assets/circuits/proving-ground.json')],
  ['circuit', '{"type":"Feature","properties":{"cars":3}}'],
  ['circuit', 'x,y\n0,0\n10,0\n'],
])('a %s is told by its content, however it was saved or cut off', (kind, text) => {
  for (const save of SAVED_AS) expect(kindOfFile(save(text))).toBe(kind);
});

it('what cannot be told is left to the importer, which says what is wrong', () => {
  for (const text of ['', '['.repeat(100_000), '\0\u00ff\u0001']) {
    expect(kindOfFile(Buffer.from(text))).toBe('circuit');
  }
});
