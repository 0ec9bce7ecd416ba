/** The two colours of a car's drawing that stand for its paint and its stripes. */
const DRAWN_PAINT = '#ff4438';
const DRAWN_STRIPE = '#fffaf0';

const DARK_STRIPE = '#20242e';

/** Pale stripes on a dark paint, and dark ones on a pale paint. */
export function stripeFor(paint: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(paint.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 172 ? DARK_STRIPE : DRAWN_STRIPE;
}

/** A car's drawing in a `#rrggbb` paint. Anything else leaves it in the colours it was drawn in. */
export function paintCar(svg: string, paint: string, stripe = stripeFor(paint)): string {
  if (!/^#[0-9a-f]{6}$/i.test(paint)) return svg;
  const drawn = new RegExp(`${DRAWN_PAINT}|${DRAWN_STRIPE}`, 'g');
  return svg.replace(drawn, (colour) => (colour === DRAWN_PAINT ? paint : stripe));
}
