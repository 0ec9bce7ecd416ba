// The race's signals and the menus' sounds. All are in the music's key, E minor or its G major.

import type { MenuSound, SignalSound } from '../sounds';
import { glide, strike } from './curves';
import type { Instrument } from './instruments';
import { pitchHz } from './pitch';
import { Signal } from './signal';

type ChimeSound = SignalSound | MenuSound;

/** A timing system's beep: level, with odd harmonics to cut through the engines. */
const beep: Instrument = (note, hz) =>
  note
    .sine(hz)
    .sine(2 * hz, 0.2)
    .sine(3 * hz, 0.25)
    .sine(5 * hz, 0.06)
    .shape(strike(1.5, 0.004))
    .taper(0.35 * note.seconds);

/** A struck bar, whose upper partials die first. */
const bell: Instrument = (note, hz) => {
  const decay = note.seconds / 4;
  return note
    .sine(hz, strike(decay))
    .sine(2 * hz, strike(decay / 2, 0.002, 0.35))
    .sine(4.01 * hz, strike(decay / 5, 0.002, 0.18))
    .taper();
};

const brass: Instrument = (note, hz) =>
  note
    .saw(hz * 0.997)
    .saw(hz * 1.003, 1, 0.2)
    .filter('low', (seconds) => hz * (1.5 + 6 * strike(0.35, 0.03)(seconds)), 1.1)
    .shape(strike(note.seconds, 0.012))
    .taper(0.4 * note.seconds);

const buzz: Instrument = (note, hz) =>
  note
    .saw(hz)
    .saw(hz * 1.06)
    .filter('low', 1400)
    .taper();

/** Swoops up an octave, as if the car were lifted. */
const swoop: Instrument = (note, hz) =>
  note
    .sine(glide(hz / 2, hz, 0.08))
    .sine(glide(hz, 2 * hz, 0.08), 0.3)
    .shape(strike(note.seconds / 3, 0.04))
    .taper();

interface Chime {
  instrument: Instrument;
  /** Played in turn. `+` joins the notes of a chord. */
  notes: string;
  stepSeconds: number;
  /** How long the last note rings. */
  ringSeconds: number;
  peak: number;
}

const chime = (
  instrument: Instrument,
  notes: string,
  stepSeconds: number,
  ringSeconds: number,
  peak: number,
): Chime => ({ instrument, notes, stepSeconds, ringSeconds, peak });

const CHIMES: Readonly<Record<ChimeSound, Chime>> = {
  light: chime(beep, 'B4', 0, 0.28, 0.55),
  go: chime(beep, 'B5', 0, 0.8, 0.5),
  gate: chime(bell, 'B5 E6', 0.05, 0.3, 0.55),
  lap: chime(bell, 'G5 B5 E6', 0.08, 0.7, 0.8),
  'best-lap': chime(bell, 'G5 B5 D6 G6 B6+D6', 0.07, 1, 0.85),
  'final-lap': chime(bell, 'E6+B5 E6+B5 E6+B5 E6+B6', 0.16, 0.9, 0.85),
  finish: chime(brass, 'D4+G4 G4+B4 B4+D5 G4+B4 A4+D5+F#5 G3+B4+D5+G5', 0.12, 1.3, 0.89),
  recovery: chime(swoop, 'E5 B5', 0.16, 0.5, 0.6),
  refill: chime(swoop, 'E6', 0, 0.13, 0.55),
  move: chime(bell, 'B5', 0, 0.07, 0.3),
  accept: chime(bell, 'E5 B5', 0.055, 0.25, 0.55),
  back: chime(bell, 'B4 E4', 0.055, 0.22, 0.5),
  purchase: chime(bell, 'B5 E6 B6+E6', 0.065, 0.7, 0.65),
  medal: chime(bell, 'G4 D5 G5 B5 D6 G6+B5+D5', 0.09, 1.6, 0.8),
  denied: chime(buzz, 'G3 E3', 0.11, 0.17, 0.45),
};

/** The start light is first. */
export const CHIME_SOUNDS = Object.keys(CHIMES) as readonly ChimeSound[];

export function synthesiseChime(sampleRate: number, name: ChimeSound): Signal {
  const { instrument, notes, stepSeconds, ringSeconds, peak } = CHIMES[name];
  const steps = notes.split(' ');
  const last = steps.length - 1;
  const whole = new Signal(sampleRate, last * stepSeconds + ringSeconds);
  for (const [step, chord] of steps.entries()) {
    // A bell rings on under the next note. Anything else gives way to it.
    const seconds = step === last || instrument === bell ? ringSeconds : stepSeconds;
    for (const note of chord.split('+')) {
      whole.add(instrument(new Signal(sampleRate, seconds), pitchHz(note)), 1, step * stepSeconds);
    }
  }
  // A chord of saws is all peaks, and would sound the quietest.
  if (instrument === brass) whole.drive(2.5);
  return whole.taper().normalise(peak);
}
