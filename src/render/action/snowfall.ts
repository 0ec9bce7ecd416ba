import { randomAt } from '../../../systems/model/random';
import { wrap } from '../../../systems/model/scalar';
import { SPRITES } from '../atlas/sprites';
import { laid, WHITE } from '../geometry/colour';
import { GLOWING, type Quads } from '../geometry/quads';
import type { View } from '../geometry/view';

const TILE_METRES = 150;
const CEILING_METRES = 26;
const FLAKES = Array.from({ length: 420 }, (_, i) => ({
  x: randomAt(1, i) * TILE_METRES,
  y: randomAt(2, i) * TILE_METRES,
  phase: randomAt(3, i),
}));

/** Flakes need no state: each repeats across the land, and its place follows from the time. */
export function drawSnowfall(quads: Quads, view: View, seconds: number, share: number): void {
  const place = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };
  const half = TILE_METRES / 2;
  for (let i = 0; i < FLAKES.length * share; i++) {
    const { x, y, phase } = FLAKES[i];
    place.x = view.x - half + wrap(x + 2 * seconds - view.x, TILE_METRES);
    place.y = view.y - half + wrap(y + seconds - view.y, TILE_METRES);
    if (!view.sees(place.x, place.y, 0)) continue;
    const fallen = (phase + seconds / 11) % 1;
    place.z = CEILING_METRES * (1 - fallen);
    quads.picture(
      SPRITES.glow,
      place,
      0.42,
      0.42,
      laid(WHITE, Math.min(1, 12 * fallen * (1 - fallen))),
      GLOWING,
    );
  }
}
