// Venues of our own making, as lists of [path in metres, tags].

import { createRandom } from '../../../systems/model/random';
import { blob, closed, collection, distance, feature, inDegrees, walk } from './routes';

export const RACEWAY = { highway: 'raceway' };
export const ONE_WAY = { ...RACEWAY, oneway: 'yes' };

export const venue = (...ways) =>
  collection(...ways.map(([path, tags]) => feature('LineString', inDegrees(path), tags)));

/** Every street runs the whole way across, so all its junctions are in its middle. */
export function streetGrid(side, block = 80) {
  const places = Array.from({ length: side }, (_, i) => i * block);
  const streets = places.flatMap((at) => [places.map((x) => [x, at]), places.map((y) => [at, y])]);
  return venue(...streets.map((street) => [street, { highway: 'residential' }]));
}

/** The point `metres` to the right of a loop's point `i`. */
function beside(loop, i, metres) {
  const [from, point, to] = [-1, 0, 1].map((k) => loop.at((i + k) % loop.length));
  const reach = metres / distance(from, to);
  return [point[0] + (to[1] - from[1]) * reach, point[1] - (to[0] - from[0]) * reach];
}

/**
 * A lap with a pit lane, link roads and spurs. Every line is cut into pieces, which are shuffled,
 * and a third of them at most turned round. `tagging` is `none`, `names` or `one-way`.
 */
export function hiddenLap(seed, tagging) {
  const random = createRandom(seed);
  const between = (min, max) => min + (max - min) * random();
  const whole = (min, max) => Math.floor(between(min, max + 1));
  const waves = [2, 3, 4].map((times) => [times, between(0, 0.1), between(0, 6)]);
  const drawn = blob(120, between(250, 600), waves);
  const lap = random() < 0.5 ? drawn : drawn.toReversed();
  const at = (i) => lap[i % lap.length];

  const [entry, span, aside] = [
    whole(0, 119),
    whole(10, 20),
    between(14, 40) * (whole(0, 1) || -1),
  ];
  const garages = Array.from({ length: span - 3 }, (_, k) => beside(lap, entry + 2 + k, aside));
  const pitLane = [at(entry), ...garages, at(entry + span)];
  const links = Array.from({ length: whole(0, 4) }, () => {
    const from = whole(0, 119);
    return walk([at(from), at(from + whole(28, 60))], 60);
  });
  const spurs = Array.from({ length: whole(0, 5) }, () => {
    const from = whole(0, 119);
    return [at(from), beside(lap, from, between(50, 150) * (whole(0, 1) || -1))];
  });

  const cut = (path) => {
    const end = whole(2, 25);
    return end >= path.length ? [path] : [path.slice(0, end), ...cut(path.slice(end - 1))];
  };
  const ways = [closed(lap), pitLane, ...links, ...spurs].flatMap((path) =>
    cut(path).map((piece, i) => {
      const isTurned = i % 3 === 2 && piece.length < 15;
      const name = tagging === 'names' && path === pitLane ? { name: 'Pit Lane' } : {};
      const oneway = tagging === 'one-way' ? { oneway: isTurned ? '-1' : 'yes' } : {};
      const tags = tagging === 'none' ? {} : { ...RACEWAY, ...name, ...oneway };
      return [isTurned ? piece.toReversed() : piece, tags];
    }),
  );
  const shuffled = ways.map((way) => [random(), way]).sort((a, b) => a[0] - b[0]);
  return { lap, file: venue(...shuffled.map(([, way]) => way)) };
}

/** The furthest that a circuit strays from a loop, once their boxes are laid over each other. */
export function furthestFrom(loop, { line }) {
  const fine = walk(closed(loop), 3);
  const middle = (path, axis) => {
    const values = path.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const [east, north] = [0, 1].map((axis) => middle(fine, axis) - middle(line, axis));
  const strays = line
    .filter((_, i) => i % 8 === 0)
    .map(([x, y]) => Math.min(...fine.map((point) => distance(point, [x + east, y + north]))));
  return Math.max(...strays);
}
