import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { paintCar } from '../../src/layout/car-art';

const drawing = (id) =>
  readFileSync(new URL(`../../assets/cars/${id}.svg`, import.meta.url), 'utf8');

test.each(CAR_IDS)(
  'the %s takes any paint, with stripes that contrast, and has front wheels to turn',
  (id) => {
    const [dark, pale] = ['#102080', '#fff08a'].map((paint) => paintCar(drawing(id), paint));
    expect(dark).toContain('#102080');
    expect(dark).not.toContain('#ff4438');
    expect(dark).toContain('#fffaf0');
    expect(pale).not.toContain('#fffaf0');
    expect(dark).toContain('id="front-wheels"');
  },
);

test.each(CAR_IDS)('the %s begins with its size, which placing it in the atlas rewrites', (id) => {
  expect(drawing(id)).toMatch(/^<svg [^>]*width="440" height="200" viewBox=/);
});

test('every car has its own silhouette', () => {
  const outlines = CAR_IDS.map((id) => drawing(id).match(/id="body" d="([^"]+)"/)[1]);
  expect(new Set(outlines).size).toBe(CAR_IDS.length);
});

test('a paint that is no colour puts nothing into the drawing', () => {
  expect(paintCar(drawing('starter'), '"><g')).toBe(drawing('starter'));
});
