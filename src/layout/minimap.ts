import type { Circuit } from '../../components/circuit';
import { clamp } from '../../systems/model/scalar';

/** From metres to a place on the map, which has north at the top. */
export interface MapProjection {
  x(east: number): number;
  y(north: number): number;
}

/**
 * Fits a circuit, centred and undistorted, into a square map less its margin. Whatever lies
 * further out is held at the margin, so no marker ever leaves the frame.
 */
export function projectMinimap(
  { minX, minY, maxX, maxY }: Circuit['bounds'],
  size: number,
  margin: number,
): MapProjection {
  const perMetre = (size - 2 * margin) / Math.max(maxX - minX, maxY - minY);
  const place = (metres: number): number =>
    clamp(size / 2 + (metres * perMetre || 0), margin, size - margin);
  return {
    x: (east) => place(east - (minX + maxX) / 2),
    y: (north) => place((minY + maxY) / 2 - north),
  };
}
