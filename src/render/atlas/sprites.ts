import { CAR_IDS, type CarId } from '../../../components/cars';

export const ATLAS_WIDTH = 2048;
export const ATLAS_HEIGHT = 1024;
/** Clear pixels between pictures, so that the smaller mipmaps don't mix them. */
const GUTTER = 12;

export interface Sprite {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Packed texture coordinates of the corners, anticlockwise from the bottom left. */
  texels: readonly [number, number, number, number];
}

/** A car's layers: all but its colours, then the light that its paint and its stripes add. */
export interface CarSprites {
  base: Sprite;
  paint: Sprite;
  stripe: Sprite;
}

const SPONSOR_COUNT = 8;

const texel = (x: number, y: number): number =>
  Math.round((x / ATLAS_WIDTH) * 65535) | (Math.round((y / ATLAS_HEIGHT) * 65535) << 16);

/** Hands out the atlas row by row. Asking for the tallest first wastes the least. */
function createShelves(): (width: number, height?: number) => Sprite {
  let [left, top, bottom] = [GUTTER, GUTTER, GUTTER];
  return (width, height = width) => {
    if (left + width + GUTTER > ATLAS_WIDTH) [left, top] = [GUTTER, bottom + GUTTER];
    const [x, y] = [left, top];
    left += width + GUTTER;
    bottom = Math.max(bottom, top + height);
    const [right, foot] = [x + width, y + height];
    const texels = [texel(x, foot), texel(right, foot), texel(right, y), texel(x, y)] as const;
    return { x, y, width, height, texels };
  };
}

const take = createShelves();
const several = (count: number, width: number, height = width): Sprite[] =>
  Array.from({ length: count }, () => take(width, height));

/** Where each picture lies in the one atlas. Most are pale, and take their colour from a vertex. */
export const SPRITES = {
  crowns: several(3, 176),
  pine: take(176),
  grain: take(176),
  palm: take(176),
  patches: several(2, 176),
  beam: take(176),
  ring: take(176),
  cars: Object.fromEntries(
    CAR_IDS.map((id) => [
      id,
      { base: take(242, 110), paint: take(242, 110), stripe: take(242, 110) },
    ]),
  ) as Record<CarId, CarSprites>,
  dents: several(3, 242, 110),
  carShadow: take(128, 72),
  crack: take(220, 110),
  rubber: take(32, 110),
  glow: take(110),
  puff: take(110),
  disc: take(96),
  scrub: take(96),
  tufts: take(96),
  flowers: take(96),
  pebbles: take(96),
  fan: take(64),
  tyre: take(64),
  pointer: take(64),
  flame: take(128, 48),
  chevron: take(96, 64),
  flag: take(96, 64),
  boards: several(3, 112, 64),
  sponsors: several(SPONSOR_COUNT, 288, 64),
  neons: several(4, 224, 64),
  title: take(448, 64),
  digits: several(10, 36, 56),
  crowds: several(3, 320, 40),
  people: several(8, 40),
  wheel: take(40, 20),
  white: take(16),
};

const middle = texel(SPRITES.white.x + 8, SPRITES.white.y + 8);

/** One white texel, for plain colour. */
export const PLAIN: Sprite = { ...SPRITES.white, texels: [middle, middle, middle, middle] };
