import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileById } from '../../src/circuit/by-id';
import { circuitLink, readCircuitLink } from '../../src/circuit/link';
import { BadInput } from '../../src/formats/bad-input';
import { writeCode } from '../../src/formats/link-code';
import { createRandom } from '../../systems/model/random';

const PAGE = 'https://example.com/race/?debug#old';
const fragmentOf = (file) => new URL(circuitLink(PAGE, { kind: 'file', file })).hash;
const devil = fileById('dust-devil');
const fragment = fragmentOf(devil);
const withPoints = (change) => ({ ...devil, points: devil.points.map(change) });

test.each([
  ['a built-in circuit', devil],
  ['a generated one, to the millimetre', fileById('random-8')],
  ['one with finer numbers', withPoints((it) => ({ ...it, x: it.x / 3 }))],
  ['one with two sides', withPoints(({ x, y }) => ({ x, y, left: 4.25, right: 7 }))],
  ['one with its own gates and name', { ...devil, gates: [200, 700.5], name: '<b>Ñürburg 🏁 {x}' }],
])('a link carries %s exactly', (_, file) => {
  expect(readCircuitLink(fragmentOf(file))).toEqual({ kind: 'file', file });
});

test('a circuit that every game has travels as its id', () => {
  const link = circuitLink(PAGE, { kind: 'id', id: 'random-5-reversed' });
  expect(link).toBe('https://example.com/race/#circuit=random-5-reversed');
  expect(readCircuitLink(new URL(link).hash)).toEqual({ kind: 'id', id: 'random-5-reversed' });
});

test('a link of version 1 opens in every release', () => {
  const { file } = readCircuitLink(
    '#circuit=1.AAAARLgIPzMLqFbKS8xNVbJSCsjMU9JRKslIBfOK8_LLgdzSvMwSJStDA4NaHg6GS3MYDefPYeRgYFgwh5GB44MoAwMDkAMn2BgYAA',
  );
  expect(file).toMatchObject({ name: 'Pin', theme: 'snow' });
  expect(file.points[1]).toEqual({ x: 100.25, y: 0, width: 14, surface: 'snow' });
});

test('a link still opens when a mail has wrapped it, or a chat has added a full stop', () => {
  const mangled = `${fragment.replace(/.{70}/g, '$&%0D%0A')}).`;
  expect(readCircuitLink(mangled)).toEqual({ kind: 'file', file: devil });
});

test('a link that is cut off anywhere says so', () => {
  for (let length = '#circuit='.length; length < fragment.length; length++) {
    expect(() => readCircuitLink(fragment.slice(0, length))).toRefuse(/circuit link is cut off/);
  }
});

test('a link with any character altered is refused', () => {
  const places = fc.integer({ min: '#circuit='.length, max: fragment.length - 2 });
  const property = fc.property(places, fc.constantFrom(...'A7z_*é'), (at, letter) => {
    fc.pre(fragment[at] !== letter);
    const altered = fragment.slice(0, at) + letter + fragment.slice(at + 1);
    expect(() => readCircuitLink(altered)).toThrow(BadInput);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['too long', `1.${'A'.repeat(300_000)}`, /is too long/],
  ['huge once unpacked', writeCode(1, { head: 'x'.repeat(3e6), columns: [] }), /is too large/],
  ['newer', fragment.replace('#circuit=1', '2'), /from a newer game/],
  ['of no circuit', writeCode(1, { head: { name: 'A', unit: 100 }, columns: [[1]] }), /points/],
  ['of an unknown id', 'monaco', /does not have, "monaco"/],
])('a link that is %s says so', (_, code, reason) => {
  expect(() => readCircuitLink(`#circuit=${code}`)).toRefuse(reason);
});

test('a circuit too large for a link says so', () => {
  const random = createRandom(1);
  const points = Array.from({ length: 30_000 }, () => ({ x: random(), y: random(), width: 9 }));
  expect(() => fragmentOf({ ...devil, points })).toRefuse(/too many points to fit in a link/);
});
