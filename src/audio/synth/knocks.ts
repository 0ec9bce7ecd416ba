// Short mechanical sounds: impacts, the gearbox and the exhaust.

import { createRandom } from '../../../systems/model/random';
import { lerp } from '../../../systems/model/scalar';
import type { KnockSound } from '../sounds';
import { glide, strike } from './curves';
import { Signal } from './signal';
import { grains, hiss } from './textures';

/** The weight of a blow: a low note that drops. It is kept modest, as a phone can't play it. */
const thud = (like: Signal, hz: number, decaySeconds: number): Signal =>
  like.blank().sine(glide(2.2 * hz, hz, 0.025), strike(decaySeconds, 0.002, 0.5));

/** Metal or glass: notes in no harmony, struck at random times within `spreadSeconds`. */
function clatter(
  like: Signal,
  count: number,
  [lowHz, highHz]: [number, number],
  decaySeconds: number,
  spreadSeconds: number,
): Signal {
  const result = like.blank();
  const random = createRandom(lowHz);
  for (let i = 0; i < count; i++) {
    const lateness = random() ** 2;
    const decay = decaySeconds * lerp(0.5, 1, random());
    const hz = lowHz * (highHz / lowHz) ** random();
    const piece = new Signal(like.sampleRate, 6 * decay).sine(hz, strike(decay, 0.0005));
    result.add(piece, 1 - 0.8 * lateness, lateness * spreadSeconds);
  }
  return result.normalise();
}

/** Bodywork giving way. */
const crunch = (like: Signal, hz: number, decaySeconds: number): Signal =>
  grains(like, hz, 260, 0.004)
    .add(hiss(like, hz + 1, hz, 0.5), 0.6)
    .filter('low', glide(4 * hz, hz, decaySeconds))
    .shape(strike(decaySeconds, 0.001))
    .normalise();

const RECIPES: Readonly<Record<KnockSound, { seconds: number; make(sound: Signal): Signal }>> = {
  bump: {
    seconds: 0.25,
    make: (sound) =>
      thud(sound, 95, 0.04)
        .add(clatter(sound, 6, [300, 950], 0.045, 0.004), 1.1)
        .add(crunch(sound, 600, 0.02), 0.7)
        .drive(1.5),
  },
  hit: {
    seconds: 0.6,
    make: (sound) =>
      thud(sound, 70, 0.075)
        .add(clatter(sound, 12, [260, 2100], 0.1, 0.02), 0.8)
        .add(crunch(sound, 1300, 0.07), 1.5)
        .drive(2.6),
  },
  crash: {
    seconds: 1.3,
    make: (sound) =>
      thud(sound, 52, 0.14)
        .add(clatter(sound, 18, [190, 1900], 0.2, 0.12), 0.9)
        .add(crunch(sound, 1700, 0.17), 2)
        .drive(3.5)
        .add(clatter(sound, 40, [2800, 7500], 0.035, 0.9), 0.22),
  },
  // The lever, and then the clutch taking up the drive.
  shift: {
    seconds: 0.26,
    make: (sound) =>
      clatter(sound, 5, [900, 2600], 0.008, 0.012)
        .add(hiss(sound, 1, 3200, 1).shape(strike(0.04, 0.01)), 0.06)
        .add(thud(sound, 105, 0.028).add(crunch(sound, 500, 0.018), 0.9), 0.9, 0.085),
  },
  backfire: {
    seconds: 0.55,
    make: (sound) => {
      const pop = thud(sound, 130, 0.014)
        .add(crunch(sound, 1000, 0.014), 1.8)
        .drive(3);
      return sound.add(pop).add(pop, 0.5, 0.085).add(pop, 0.75, 0.21).add(pop, 0.3, 0.37);
    },
  },
  ignite: {
    seconds: 0.7,
    make: (sound) =>
      hiss(sound, 2, glide(300, 3200, 0.22), 1.3)
        .shape(strike(0.17, 0.04))
        .add(thud(sound, 65, 0.1), 2.4)
        .drive(1.5),
  },
};

export const KNOCK_SOUNDS = Object.keys(RECIPES) as readonly KnockSound[];

export function synthesiseKnock(sampleRate: number, name: KnockSound): Signal {
  const { seconds, make } = RECIPES[name];
  return make(new Signal(sampleRate, seconds))
    .filter('high', 30)
    .taper(seconds / 4)
    .normalise(0.89);
}
