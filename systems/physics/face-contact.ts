import type Matter from 'matter-js';
import type { Face } from './matter-types';

export interface FaceContact {
  depth: number;
  /** The one or two deepest points of the car. */
  points: Matter.Vector[];
}

/** A point in a face's own frame. */
interface FacePoint {
  along: number;
  depth: number;
}

const onFace = (face: Face, { x, y }: Matter.Vector): FacePoint => ({
  along: (x - face.x) * face.alongX + (y - face.y) * face.alongY,
  depth: (x - face.x) * face.alongY - (y - face.y) * face.alongX,
});

const cut = (from: FacePoint, to: FacePoint, along: number): FacePoint => ({
  along,
  depth: from.depth + (along - from.along) * ((to.depth - from.depth) / (to.along - from.along)),
});

/**
 * Where a convex outline, clipped to the length of a face, lies behind it. The answer never involves
 * a segment's ends, which is what would catch a car on a seam.
 */
export function faceContact(face: Face, outline: readonly Matter.Vector[]): FaceContact | null {
  const { alongX, alongY, length } = face;
  const clipped: FacePoint[] = [];
  let from = onFace(face, outline[outline.length - 1]);
  for (const vertex of outline) {
    const to = onFace(face, vertex);
    if (to.along >= 0 && to.along <= length) clipped.push(to);
    if (from.along < 0 !== to.along < 0) clipped.push(cut(from, to, 0));
    if (from.along > length !== to.along > length) clipped.push(cut(from, to, length));
    from = to;
  }

  const behind = clipped.filter(({ depth }) => depth > 0);
  // An outline wholly behind the face is round the tip of a thin barrier, and not touching it.
  if (behind.length === 0 || behind.length === clipped.length) return null;
  behind.sort((a, b) => b.depth - a.depth);
  const points = behind.slice(0, 2).map(({ along, depth }) => ({
    x: face.x + along * alongX + depth * alongY,
    y: face.y + along * alongY - depth * alongX,
  }));
  return { depth: behind[0].depth, points };
}
