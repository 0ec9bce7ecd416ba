import { expect, test } from 'vitest';
import { adjust, preview } from '../../../src/circuit/import/adjust';
import { read } from './read';
import { blob, csv, signedArea } from './routes';

const { file, key, lengthMetres } = read(
  csv(
    blob(40).map((point) => [...point, 4, 8]),
    'x,y,right,left',
  ),
);
const AS_READ = { name: 'Mine', theme: 'snow', reversed: false, scale: 1 };
const summaryWith = (choices) => preview(adjust(file, { ...AS_READ, ...choices })).summary;

test('a new name or theme leaves it the same circuit, with the same records', () => {
  expect(summaryWith({})).toMatchObject({ key, name: 'Mine', theme: 'snow' });
});

test('an exported circuit comes back as the same one', () => {
  const changed = adjust(file, { ...AS_READ, reversed: true, scale: 0.75 });
  expect(read(JSON.stringify(changed)).file).toEqual(changed);
});

test('reversed, it is another circuit on the same asphalt, from the same line', () => {
  const { points } = adjust(file, { ...AS_READ, reversed: true });
  expect(points[0]).toEqual({ ...file.points[0], left: 4, right: 8 });
  expect(signedArea(summaryWith({ reversed: true }).outline)).toBeLessThan(0);
  expect(summaryWith({ reversed: true }).key).not.toBe(key);
});

test('reversing keeps surfaces and gates where they are on the ground', () => {
  const points = file.points.with(3, { ...file.points[3], surface: 'dirt' });
  const turned = adjust({ ...file, points, gates: [100, 300] }, { ...AS_READ, reversed: true });
  expect(turned.points.filter(({ surface }) => surface)).toMatchObject([{ x: points[4].x }]);
  expect(turned.gates).toEqual([lengthMetres - 300, lengthMetres - 100]);
});

test('scaled, it is another circuit with a road as wide as before', () => {
  expect(summaryWith({ scale: 0.5 }).lengthMetres).toBeCloseTo(lengthMetres / 2, 1);
  expect(summaryWith({ scale: 0.5 }).key).not.toBe(key);
  expect(adjust(file, { ...AS_READ, scale: 0.5 }).points[0]).toMatchObject({ left: 8, right: 4 });
});

test('a scale that makes the lap too short is refused in the preview', () => {
  expect(() => summaryWith({ scale: 0.05 })).toRefuse(/must be 100 m to 50 km/);
});
