import type Matter from 'matter-js';
import type { Face } from './matter-types';

export interface FaceContact {
  depth: number;
  /** The one or two deepest points of the car. */
  points: Matter.Vector[];
}

/**
 * Where a convex outline, clipped to the length of a face, lies behind it. The answer never involves
 * a segment's ends, which is what would catch a car on a seam.
 */
export function faceContact(face: Face, outline: readonly Matter.Vector[]): FaceContact | null {
  const { alongX, alongY, length } = face;
  let deepest = 0;
  let deepestAlong = 0;
  let second = 0;
  let secondAlong = 0;
  let shallowest = Infinity;
  const consider = (along: number, depth: number): void => {
    shallowest = Math.min(shallowest, depth);
    if (depth > deepest) {
      [second, secondAlong, deepest, deepestAlong] = [deepest, deepestAlong, depth, along];
    } else if (depth > second) {
      [second, secondAlong] = [depth, along];
    }
  };

  let from = outline[outline.length - 1];
  for (const to of outline) {
    const fromAlong = (from.x - face.x) * alongX + (from.y - face.y) * alongY;
    const fromDepth = (from.x - face.x) * alongY - (from.y - face.y) * alongX;
    const toAlong = (to.x - face.x) * alongX + (to.y - face.y) * alongY;
    const toDepth = (to.x - face.x) * alongY - (to.y - face.y) * alongX;
    if (toAlong >= 0 && toAlong <= length) consider(toAlong, toDepth);
    const slope = (toDepth - fromDepth) / (toAlong - fromAlong);
    if (fromAlong < 0 !== toAlong < 0) consider(0, fromDepth - fromAlong * slope);
    if (fromAlong > length !== toAlong > length) {
      consider(length, fromDepth + (length - fromAlong) * slope);
    }
    from = to;
  }

  // An outline wholly behind the face is round the tip of a thin barrier, and not touching it.
  if (deepest <= 0 || shallowest > 0) return null;
  const point = (along: number, depth: number): Matter.Vector => ({
    x: face.x + along * alongX + depth * alongY,
    y: face.y + along * alongY - depth * alongX,
  });
  const points = [point(deepestAlong, deepest)];
  if (second > 0) points.push(point(secondAlong, second));
  return { depth: deepest, points };
}
