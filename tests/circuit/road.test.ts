import { expect, test } from 'vitest';
import { SURFACES } from '../../components/circuit';
import { layRoad, type Road } from '../../src/circuit/road';
import { curve, OVAL, ring, withWidth } from './shapes';

const placesOf = (road: Road) => Array.from(road.x, (x, i) => ({ x, y: road.y[i] }));
const strayFromXAxis = (road: Road, from: number, to: number) =>
  Math.max(
    ...placesOf(road)
      .filter(({ x, y }) => x > from && x < to && Math.abs(y) < 20)
      .map(({ y }) => Math.abs(y)),
  );

test('the road starts at the first point and passes through every other', () => {
  const points = withWidth(
    curve(9, (a) => [(150 + 50 * Math.sin(3 * a)) * Math.cos(a), 120 * Math.sin(a)]),
  );
  const road = layRoad(points);
  expect(placesOf(road)[0]).toEqual({ x: points[0].x, y: points[0].y });
  for (const { x, y } of points) {
    const nearest = Math.min(
      ...placesOf(road).map((place) => Math.hypot(place.x - x, place.y - y)),
    );
    expect(nearest).toBeLessThanOrEqual(road.spacing / 2 + 0.01);
  }
});

test('an oval of eight points is two true straights and two half circles', () => {
  const road = layRoad(OVAL);
  expect(strayFromXAxis(road, -100, 100)).toBeLessThan(0.001);
  expect(road.lengthMetres).toBeCloseTo(400 + 120 * Math.PI, 0);
});

test('points spaced unevenly round a circle make that circle', () => {
  const angles = [0, 0.5, 1.2, 1.7, 2.3, 3.1, 3.7, 4.2, 4.9, 5.7];
  const road = layRoad(withWidth(angles.map((a) => [80 * Math.cos(a), 80 * Math.sin(a)])));
  for (const { x, y } of placesOf(road)) expect(Math.abs(Math.hypot(x, y) - 80)).toBeLessThan(0.3);
});

test('a long chord between close points is a straight', () => {
  const end = curve(16, (a) => [200 + 40 * Math.sin(a), -40 * Math.cos(a)]).slice(0, 9);
  const places = [...end, ...end.map(([x, y]) => [-x, -y])].map(([x, y]) => [x, y + 40]);
  expect(strayFromXAxis(layRoad(withWidth(places)), -200, 200)).toBeLessThan(0.01);
});

test('straights that meet at a sharp corner stay straight until they are near it', () => {
  // prettier-ignore
  const square = [[0, 0], [200, 0], [200, 200], [200, 400], [0, 400], [-200, 400], [-200, 200], [-200, 0]];
  expect(strayFromXAxis(layRoad(withWidth(square)), -170, 170)).toBeLessThan(0.01);
});

test('repeated points, and a last point that repeats the first, change nothing', () => {
  expect(layRoad([...OVAL.flatMap((point) => [point, point]), OVAL[0]])).toEqual(layRoad(OVAL));
});

test('a surface runs from its point to the next', () => {
  const road = layRoad(OVAL.map((point, i) => (i === 0 ? { ...point, surface: 'dirt' } : point)));
  const dirt = road.surface.filter((surface) => SURFACES[surface] === 'dirt');
  expect(SURFACES[road.surface[0]]).toBe('dirt');
  expect(Math.abs(dirt.length * road.spacing - 100)).toBeLessThan(road.spacing);
});

test('a lap is 100 m to 50 km', () => {
  expect(() => layRoad(ring(15.8))).toRefuse('The lap is 99 m long, and must be 100 m to 50 km.');
  expect(layRoad(ring(16)).lengthMetres).toBeCloseTo(100.5, 1);
  expect(layRoad(ring(7950)).lengthMetres).toBeLessThan(50_000);
  expect(() => layRoad(ring(7970))).toRefuse('The lap is 50.1 km long');
  expect(() => layRoad(ring(1e8))).toRefuse(/must be 100 m to 50 km/);
});

test('a road that is one point over and over, or a line there and back, is refused', () => {
  expect(() => layRoad([OVAL[0], OVAL[0], OVAL[0], OVAL[0]])).toRefuse(/4 different points/);
  const line = withWidth([0, 100, 200, 300].map((x) => [x, 0]));
  expect(() => layRoad(line)).toRefuse(/doubles back on itself near x .* no infield/);
});
