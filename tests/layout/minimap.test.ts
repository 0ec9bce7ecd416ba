import { expect, it } from 'vitest';
import { projectMinimap } from '../../src/layout/minimap';

const map = projectMinimap({ minX: 100, maxX: 500, minY: -100, maxY: 100 }, 100, 10);

it('the minimap shows the circuit centred, undistorted and north up', () => {
  expect([map.x(100), map.x(500)]).toEqual([10, 90]);
  expect([map.y(100), map.y(-100)]).toEqual([30, 70]);
});

it('a marker never leaves the frame of the minimap', () => {
  expect([-1e9, Infinity, NaN].map(map.x)).toEqual([10, 90, 50]);
  expect([-1e9, Infinity, NaN].map(map.y)).toEqual([90, 10, 50]);
});
