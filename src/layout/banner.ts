import { CAR_LENGTH_METRES } from '../../components/cars';
import type { Camera } from './camera';
import { bottomOf, rightOf } from './rect';
import type { Rect, Viewport } from './viewport';

export type View = Readonly<Pick<Camera, 'x' | 'y' | 'angle' | 'scale'>>;

/** The banner's two places: above the centre of the screen, and below it. */
export interface BannerSlots {
  centre: { x: number; y: number };
  high: Rect;
  low: Rect;
}

export const BANNER_DESIGN = { width: 232, height: 58 } as const;
/** Each place keeps this far from the centre, at scale 1, so no car can be under both. */
const CAR_CLEARANCE = 26;

interface Room {
  area: Rect;
  scale: number;
  gap: number;
}

/** The largest banner that fits above `floor`, under or between whatever else is up there. */
function fitAbove(floor: number, { area, scale, gap }: Room, taken: Rect[]): Rect {
  const centre = area.x + area.width / 2;
  let best: Rect = { x: centre, y: floor, width: 0, height: 0 };
  for (const ceiling of [area.y, ...taken.map((rect) => bottomOf(rect) + gap)]) {
    let halfWidth = area.width / 2;
    for (const rect of taken) {
      if (bottomOf(rect) <= ceiling || rect.y >= floor) continue;
      halfWidth = Math.min(halfWidth, Math.max(rect.x - centre, centre - rightOf(rect)) - gap);
    }
    const fit = Math.min(
      1.15 * scale,
      (2 * halfWidth) / BANNER_DESIGN.width,
      (floor - ceiling) / BANNER_DESIGN.height,
    );
    const [width, height] = [BANNER_DESIGN.width * fit, BANNER_DESIGN.height * fit];
    const y = ceiling + (floor - ceiling - height) * 0.3;
    if (width > best.width) best = { x: centre - width / 2, y, width, height };
  }
  return best;
}

export function layoutBanner({ width, height }: Viewport, room: Room, taken: Rect[]): BannerSlots {
  const floor = height / 2 - CAR_CLEARANCE * room.scale;
  const flip = (rect: Rect): Rect => ({ ...rect, y: height - bottomOf(rect) });
  return {
    centre: { x: width / 2, y: height / 2 },
    high: fitAbove(floor, room, taken),
    low: flip(fitAbove(floor, { ...room, area: flip(room.area) }, taken.map(flip))),
  };
}

/** Stays put unless it would cover the car, which a north-up view can put above the centre. */
export function slotClearOfCar(
  slots: BannerSlots,
  current: 'high' | 'low',
  car: { x: number; y: number },
  view: View,
): 'high' | 'low' {
  const [east, north] = [(car.x - view.x) * view.scale, (car.y - view.y) * view.scale];
  const [upX, upY] = [Math.cos(view.angle), Math.sin(view.angle)];
  const x = slots.centre.x + east * upY - north * upX;
  const y = slots.centre.y - east * upX - north * upY;
  const reach = 0.6 * CAR_LENGTH_METRES * view.scale;
  const covers = (rect: Rect): boolean =>
    x > rect.x - reach &&
    x < rightOf(rect) + reach &&
    y > rect.y - reach &&
    y < bottomOf(rect) + reach;
  const other = current === 'high' ? 'low' : 'high';
  return covers(slots[current]) && !covers(slots[other]) ? other : current;
}
