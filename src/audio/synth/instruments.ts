// The band. Each instrument fills a blank signal with one note.

import { glide, strike, TAU } from './curves';
import type { Drum } from './score';
import type { Signal } from './signal';
import { hiss } from './textures';

export type Instrument = (note: Signal, hz: number) => Signal;

export const bass: Instrument = (note, hz) =>
  note
    .saw(hz)
    .filter('low', glide(1900, 380, 0.06), 1.6)
    .sine(hz, 0.5)
    .drive(1.6)
    .shape(strike(0.6, 0.003))
    .taper();

/** Three saws, a little apart, that swell in. */
export const pad: Instrument = (note, hz) =>
  note
    .saw(hz * 0.995, 1, 0.1)
    .saw(hz, 1, 0.45)
    .saw(hz * 1.006, 1, 0.7)
    .filter('low', glide(900, 2100, 0.5))
    .shape(strike(6, 0.06))
    .taper(0.15);

/** A square wave, which is a saw less the same saw half a cycle on. */
export const pluck: Instrument = (note, hz) =>
  note
    .saw(hz, 1, 0.25)
    .saw(hz, -1, 0.75)
    .filter('low', glide(5000, 900, 0.04), 1.3)
    .shape(strike(0.07))
    .taper();

/** Scoops up to its note, and adds vibrato to a long one. */
export const lead: Instrument = (note, hz) => {
  const scoop = glide(0.975, 1, 0.018);
  const pitch = (seconds: number): number =>
    hz *
    (scoop(seconds) + 0.007 * Math.min(1, (seconds / 0.4) ** 2) * Math.sin(TAU * 5.6 * seconds));
  return note
    .saw(pitch)
    .saw((seconds) => 1.004 * pitch(seconds), 0.45, 0.3)
    .sine((seconds) => pitch(seconds) / 2, 0.25)
    .filter('low', glide(4800, 2500, 0.15), 0.9)
    .shape(strike(1.6, 0.008))
    .taper(0.05);
};

interface DrumVoice {
  seconds: number;
  gain: number;
  pan: number;
  play(note: Signal): Signal;
}

/** Cymbals are noise, with a ring from a very short echo. */
const metal = (note: Signal, lowestHz: number, decaySeconds: number): Signal =>
  note
    .noise(lowestHz)
    .echo(0.00137, 0.5)
    .filter('high', lowestHz)
    .filter('low', 12000)
    .shape(strike(decaySeconds, 0.001));

export const KIT: Readonly<Record<Drum, DrumVoice>> = {
  kick: {
    seconds: 0.28,
    gain: 0.62,
    pan: 0,
    play: (note) =>
      note
        .sine(glide(190, 50, 0.024), strike(0.085, 0.001))
        .add(hiss(note, 1, 2500, 0.7).shape(strike(0.004, 0.0005)), 0.15)
        .drive(1.8),
  },
  snare: {
    seconds: 0.32,
    gain: 0.58,
    pan: 0.05,
    play: (note) =>
      note
        .sine(glide(290, 185, 0.015), strike(0.045, 0.001))
        .add(hiss(note, 2, 2600, 0.45).shape(strike(0.065, 0.001)), 0.5)
        .filter('low', 9000)
        .drive(2),
  },
  hat: { seconds: 0.08, gain: 0.26, pan: 0.35, play: (note) => metal(note, 7000, 0.016) },
  openHat: { seconds: 0.2, gain: 0.2, pan: -0.3, play: (note) => metal(note, 6000, 0.07) },
  tom: {
    seconds: 0.3,
    gain: 0.42,
    pan: -0.25,
    play: (note) => note.sine(glide(220, 110, 0.06), strike(0.09, 0.001)).drive(2),
  },
  cymbal: { seconds: 2, gain: 0.3, pan: -0.2, play: (note) => metal(note, 4000, 0.5) },
};
