import { WHEELBASE_METRES } from '../../../components/cars';
import { randomAt } from '../../../systems/model/random';
import { ramp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { laid } from '../geometry/colour';
import { finish, GLOWING, type Quads } from '../geometry/quads';
import { repeatNear, type View } from '../geometry/view';
import type { Actor } from './actor';

const WATER = 0xdfeaf8;
const MISTY = finish({ glow: 0.45 });

const DROPS = 900;
const [DROP_X, DROP_Y, DROP_PHASE] = [4, 5, 6].map((seed) =>
  Float32Array.from({ length: DROPS }, (_, i) => randomAt(seed, i)),
);
/** The drops repeat across the land in a tile that covers the view, and grows by this much at a time. */
const TILE_STEP_METRES = 32;
const LIVES_PER_SECOND = 1.7;
/** A drop falls for this share of its life, and is a ripple for the rest. */
const FALLING = 0.66;
const CEILING_METRES = 22;
const STREAK_METRES = 4.2;
/** Metres that the wind carries a drop east and north in each metre of its fall. */
const WIND_X = 0.42;
const WIND_Y = -0.3;

/** Drops need no state: where each is follows from the time. `share` is how many of them fall. */
export function drawRain(
  ground: Quads,
  sky: Quads,
  view: View,
  seconds: number,
  share: number,
): void {
  const tile = Math.ceil((2 * view.radius) / TILE_STEP_METRES) * TILE_STEP_METRES;
  const halfWidth = Math.max(0.035, view.radius / 1100);
  const place = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };
  const [texel] = PLAIN.texels;
  const [bright, clear] = [laid(WATER, 0.62), laid(WATER, 0)];
  for (let i = 0; i < DROPS * share; i++) {
    const lives = DROP_PHASE[i] + seconds * LIVES_PER_SECOND;
    const life = Math.floor(lives);
    // Each life is lived somewhere else, or the same spots would be seen to drip.
    place.x = repeatNear(view.x, (DROP_X[i] + life * 0.618) * tile, tile);
    place.y = repeatNear(view.y, (DROP_Y[i] + life * DROP_X[i]) * tile, tile);
    if (!view.sees(place.x, place.y, 0)) continue;
    const age = lives - life;
    if (age > FALLING) {
      const spread = ramp(age, FALLING, 1);
      const size = 0.3 + 0.9 * spread;
      ground.picture(SPRITES.ring, place, size, size, laid(WATER, 0.9 * (1 - spread)), MISTY);
      continue;
    }
    const z = CEILING_METRES * (1 - age / FALLING);
    const [x, y] = [place.x - WIND_X * z, place.y - WIND_Y * z];
    const [topX, topY] = [x - WIND_X * STREAK_METRES, y - WIND_Y * STREAK_METRES];
    sky.vertex(x - halfWidth, y - halfWidth, z, texel, bright, GLOWING);
    sky.vertex(x + halfWidth, y + halfWidth, z, texel, bright, GLOWING);
    sky.vertex(topX + halfWidth, topY + halfWidth, z + STREAK_METRES, texel, clear, GLOWING);
    sky.vertex(topX - halfWidth, topY - halfWidth, z + STREAK_METRES, texel, clear, GLOWING);
  }
}

/** The spray trails this far behind a car, in seconds of its travel. */
const SPRAY_SECONDS = 0.3;
const PUFFS = 6;

/** The plume behind each rear wheel, and the mist that rolls off it. It keeps no state either. */
export function drawSpray(
  quads: Quads,
  { chassis, conditions }: RaceView,
  actor: Actor,
  seconds: number,
  share: number,
): void {
  const { car } = actor;
  const speed = chassis.speed[car];
  const strength = conditions.wetness[car] * ramp(speed, 4, 26);
  if (!(strength > 0) || chassis.offRoad[car] || actor.underDeck) return;
  const forwardX = -chassis.velocityX[car] / speed;
  const forwardY = -chassis.velocityY[car] / speed;
  const length = 2 + speed * SPRAY_SECONDS;
  const place = { x: 0, y: 0, z: 0, forwardX, forwardY };
  const trail = (side: number, metres: number): typeof place => {
    const wheel = actor.at(-WHEELBASE_METRES / 2, side * 0.82);
    place.x = wheel.x + forwardX * metres;
    place.y = wheel.y + forwardY * metres;
    return place;
  };
  const plume = laid(WATER, 0.5 * strength);
  quads.picture(SPRITES.beam, trail(-1, length / 2), length, 3, plume, MISTY);
  quads.picture(SPRITES.beam, trail(1, length / 2), length, 3, plume, MISTY);
  for (let i = 0; i < PUFFS * share; i++) {
    const age = (seconds * 2.3 + i * 0.382 + car * 0.27) % 1;
    const size = 1.2 + 2.6 * age;
    const mist = laid(WATER, 0.4 * strength * Math.min(6 * age, 1 - age));
    quads.picture(SPRITES.puff, trail(i % 2 ? 1 : -1, age * length), 1.4 * size, size, mist, MISTY);
  }
}
