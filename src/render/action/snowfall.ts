import { randomAt } from '../../../systems/model/random';
import { lerp } from '../../../systems/model/scalar';
import { SPRITES } from '../atlas/sprites';
import { laid, WHITE } from '../geometry/colour';
import { GLOWING, type Quads } from '../geometry/quads';
import { repeatNear, type View } from '../geometry/view';

const TILE_METRES = 150;
const CEILING_METRES = 26;
const FLAKES = Array.from({ length: 1500 }, (_, i) => ({
  x: randomAt(1, i) * TILE_METRES,
  y: randomAt(2, i) * TILE_METRES,
  phase: randomAt(3, i),
}));

/** These fall in any weather. The rest are a storm's, which are larger and fly on the wind. */
const GENTLE_FLAKES = 420;
const GENTLE = { metres: 0.42, east: 2, north: 1, fallSeconds: 11 };
const STORM = { metres: 0.85, east: 13, north: -6, fallSeconds: 4 };

/** Flakes need no state: each repeats across the land, and its place follows from the time. */
export function drawSnowfall(
  quads: Quads,
  view: View,
  seconds: number,
  share: number,
  storm: number,
): void {
  const place = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };
  for (let i = 0; i < lerp(GENTLE_FLAKES, FLAKES.length, storm) * share; i++) {
    const { metres, east, north, fallSeconds } = i < GENTLE_FLAKES * share ? GENTLE : STORM;
    const { x, y, phase } = FLAKES[i];
    place.x = repeatNear(view.x, x + east * seconds, TILE_METRES);
    place.y = repeatNear(view.y, y + north * seconds, TILE_METRES);
    if (!view.sees(place.x, place.y, 0)) continue;
    const fallen = (phase + seconds / fallSeconds) % 1;
    place.z = CEILING_METRES * (1 - fallen);
    quads.picture(
      SPRITES.glow,
      place,
      metres,
      metres,
      laid(WHITE, Math.min(1, 12 * fallen * (1 - fallen))),
      GLOWING,
    );
  }
}
