import { fileById } from '../../../src/circuit/by-id';
import { layRoad } from '../../../src/circuit/road';
import { createRandom } from '../../../systems/model/random';

const TAU = 2 * Math.PI;

/** What a player may mean to draw: a closed curve of `t` from 0 to 1, about 1 in radius. */
const INTENTIONS = [
  function lobes(random) {
    const waves = [2, 3, 4, 5].map((k) => [k, (random() * 0.9) / k, random() * TAU]);
    return (t) => {
      const r = waves.reduce((sum, [k, size, at]) => sum + size * Math.sin(k * TAU * t + at), 1);
      return [0.7 * r * Math.cos(TAU * t), 0.7 * r * Math.sin(TAU * t)];
    };
  },
  function eight(random) {
    const fat = 0.5 + random() * 0.5;
    return (t) => [fat * Math.sin(2 * TAU * t), Math.sin(TAU * t)];
  },
  function polygon(random) {
    const count = 3 + Math.floor(random() * 7);
    const corners = Array.from({ length: count }, (_, i) => {
      const [r, angle] = [0.4 + 0.6 * random(), (TAU * (i + 0.6 * random())) / count];
      return [r * Math.cos(angle), r * Math.sin(angle)];
    });
    return (t) => {
      const [i, share] = [Math.floor(t * count), (t * count) % 1];
      return corners[i].map((from, axis) => from + share * (corners[(i + 1) % count][axis] - from));
    };
  },
  function circuit(random) {
    const { x, y, count } = layRoad(fileById(`random-${Math.floor(random() * 1000)}`).points);
    const scaled = [x, y].map((axis) => {
      const [low, high] = [Math.min(...axis), Math.max(...axis)];
      return axis.map((value) => (2 * (value - low)) / (high - low) - 1);
    });
    return (t) => scaled.map((axis) => axis[Math.floor(t * count)]);
  },
  function scrawl(random) {
    const term = (k) => [k, (random() * 0.7) / Math.abs(k), random() * TAU];
    const terms = [[1, 0.6, 0], ...[-1, 2, -2, 3, -3].map(term)];
    const sum = (t, wave) => terms.reduce((s, [k, r, at]) => s + r * wave(k * TAU * t + at), 0);
    return (t) => [0.75 * sum(t, Math.cos), 0.75 * sum(t, Math.sin)];
  },
];

/**
 * A loop as a finger draws it on a phone, in pixels from the middle of the screen: at an uneven pace,
 * with a tremor and a drift, and stopping short of its start or running on past it.
 */
export function shakyLoop(seed: number) {
  const random = createRandom(seed);
  const meant = INTENTIONS[seed % INTENTIONS.length](random);
  const radii = [90 + 85 * random(), 110 + 170 * random()];
  const [start, end, way] = [random(), 0.93 + 0.17 * random(), random() < 0.5 ? 1 : -1];
  const [tremor, pace] = [0.5 + 2.5 * random(), 1 / (70 + 230 * random())];
  const drift = [0, 0];
  const stroke = [];
  for (let t = 0; t < end; t += pace * 2 * random()) {
    const [x, y] = meant((2 + start + way * t) % 1).map((value, axis) => {
      drift[axis] = 0.95 * drift[axis] + 3 * (random() - 0.5);
      return Math.round(value * radii[axis] + drift[axis] + 2 * tremor * (random() - 0.5));
    });
    stroke.push({ x, y });
  }
  return stroke;
}
