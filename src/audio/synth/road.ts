// The loops of the road and the air.

import { createRandom } from '../../../systems/model/random';
import type { RoadSound } from '../sounds';
import { glide, strike, TAU } from './curves';
import { Signal } from './signal';
import { grains, hiss, wander } from './textures';

/** Kerb stripes that a wheel crosses in a second, at the speed that plays the loop as it is. */
const STRIPES_PER_SECOND = 24;

function kerb(loop: Signal): Signal {
  const random = createRandom(1);
  const stripe = new Signal(loop.sampleRate, 0.06)
    .sine(glide(190, 95, 0.012), strike(0.014, 0.001, 0.6))
    .sine(410, strike(0.01, 0.001, 0.8));
  stripe.add(hiss(stripe, 2, 900, 1).shape(strike(0.007)), 0.4).taper(0.01);
  for (let i = 0; i < loop.seconds * STRIPES_PER_SECOND; i++) {
    loop.add(stripe, (i % 2 ? 0.7 : 1) * (0.85 + 0.3 * random()), i / STRIPES_PER_SECOND);
  }
  return loop.add(hiss(loop, 3, 160, 0.7), 0.08).drive(1.6);
}

/** Rubber sticks and slips, at a pitch that never settles. Each tyre has its own. */
function squeal(loop: Signal): Signal {
  for (const [tyre, hz] of [880, 1010, 1190].entries()) {
    const drift = wander(loop, 10 + tyre, 7);
    const judder = wander(loop, 20 + tyre, 90);
    const grip = wander(loop, 30 + tyre, 13);
    const pitch = (seconds: number): number =>
      hz * (1 + 0.03 * drift(seconds) + 0.035 * judder(seconds));
    const note = loop.blank().sine(pitch, (seconds) => 1 + 0.6 * grip(seconds));
    // Squaring a sine gives its octave.
    loop.add(note.add(note.copy().multiply(note), 0.45).drive(2), tyre === 1 ? 1 : 0.5);
  }
  return loop
    .add(hiss(loop, 4, 1500, 0.7), 0.22)
    .filter('high', 400)
    .filter('low', 4500);
}

function scrape(loop: Signal): Signal {
  const rubbing = grains(loop, 5, 900, 0.0012).add(hiss(loop, 6, 2000, 0.4), 0.5);
  for (const [mode, hz] of [430, 790, 1370, 2210, 3170].entries()) {
    const ring = wander(loop, 40 + mode, 16);
    const panel = rubbing.copy().filter('band', hz, 22).level(1);
    loop.add(panel.shape((seconds) => 1 + 0.7 * ring(seconds)));
  }
  return loop.add(rubbing.filter('band', 2400, 0.6), 1.6).add(hiss(loop, 7, 170, 1), 1.1);
}

/** Multiplies by a random swell, some times a second. */
function lumpy(signal: Signal, seed: number, perSecond: number, depth: number): Signal {
  const swell = wander(signal, seed, perSecond);
  return signal.shape((seconds) => 1 + depth * swell(seconds));
}

const RECIPES: Readonly<Record<RoadSound, (loop: Signal) => Signal>> = {
  asphalt: (loop) =>
    hiss(loop, 8, 210, 0.7)
      .add(hiss(loop, 9, 850, 1.2), 0.5)
      .filter('low', 2200),
  kerb,
  grass: (loop) =>
    lumpy(hiss(loop, 10, 120, 1).filter('low', 500), 1, 18, 0.9).add(
      lumpy(hiss(loop, 11, 1500, 0.6).filter('low', 4000), 2, 9, 0.5),
      0.5,
    ),
  gravel: (loop) =>
    lumpy(hiss(loop, 12, 140, 0.8).filter('low', 700), 3, 25, 0.7)
      .add(grains(loop, 13, 420, 0.0018).filter('band', 2000, 0.7), 2.1)
      .add(grains(loop, 14, 45, 0.004).filter('band', 750, 3), 2.6),
  dirt: (loop) =>
    lumpy(hiss(loop, 15, 180, 0.7).filter('low', 1100), 4, 14, 0.6).add(
      grains(loop, 16, 160, 0.0012).filter('band', 1500, 0.9),
      1.1,
    ),
  snow: (loop) =>
    lumpy(grains(loop, 17, 1100, 0.002).filter('band', 950, 1.4).level(1), 5, 22, 0.7)
      .add(hiss(loop, 18, 3400, 1), 0.22)
      .add(hiss(loop, 19, 130, 1), 0.55)
      .filter('low', 4500),
  squeal,
  scrape,
  nitro: (loop) =>
    lumpy(hiss(loop, 20, 260, 0.6), 6, 45, 0.6)
      .add(hiss(loop, 21, 2600, 0.9), 0.7)
      .add(hiss(loop, 22, 1480, 18), 0.3)
      .filter('low', 7000),
  wind: (loop) => {
    const gust = (seconds: number): number => 620 + 120 * Math.sin((TAU * seconds) / loop.seconds);
    return lumpy(loop.noise(23).filter('band', gust, 0.9).filter('low', 2500), 7, 8, 0.3);
  },
  // A far wash, a near patter, and fat drops on the roof.
  rain: (loop) =>
    lumpy(hiss(loop, 24, 4200, 0.5), 8, 3, 0.15)
      .add(grains(loop, 25, 260, 0.0007).filter('band', 3000, 0.8), 1.5)
      .add(grains(loop, 26, 28, 0.003).filter('band', 900, 5), 2.6)
      .filter('low', 9000),
  spray: (loop) =>
    lumpy(hiss(loop, 27, 2800, 0.6), 9, 11, 0.35)
      .add(lumpy(hiss(loop, 28, 700, 0.9), 10, 6, 0.7), 0.45)
      .filter('low', 8000),
};

export const ROAD_SOUNDS = Object.keys(RECIPES) as readonly RoadSound[];

/** All come out at one level, so that the mix alone decides their balance. */
export const synthesiseRoad = (sampleRate: number, name: RoadSound): Signal =>
  RECIPES[name](new Signal(sampleRate, 2, true))
    .filter('high', 35)
    .level(0.24)
    .limit(0.9);
