// "Late Apex", in E minor: a verse, a chorus, and a break that builds back to the verse.

export const BEATS_PER_MINUTE = 132;
/** A step is a semiquaver. */
export const STEPS_PER_BAR = 16;

/** A root for the bass, and a voicing that moves as little as it can from its neighbours. */
export const CHORDS = {
  Em: { root: 'E2', voices: ['G3', 'B3', 'E4'] },
  C: { root: 'C2', voices: ['G3', 'C4', 'E4'] },
  G: { root: 'G2', voices: ['G3', 'B3', 'D4'] },
  D: { root: 'D2', voices: ['F#3', 'A3', 'D4'] },
  Am: { root: 'A1', voices: ['A3', 'C4', 'E4'] },
  Bm: { root: 'B1', voices: ['F#3', 'B3', 'D4'] },
  B: { root: 'B1', voices: ['F#3', 'B3', 'Eb4'] },
} as const;

export const DRUMS = ['kick', 'snare', 'hat', 'openHat', 'tom', 'cymbal'] as const;
export type Drum = (typeof DRUMS)[number];

/** One character for each step of a bar: a digit is a stroke, and its strength out of 9. */
export type Groove = Partial<Record<Drum, string>>;

interface Section {
  /** A chord, and the tune over it: `E5:3` is a note of three steps, and `-:2` a rest of two. */
  bars: readonly (readonly [keyof typeof CHORDS, string])[];
  groove: Groove;
  /** Laid over the groove in the first bar, and in the last. */
  opening: Groove;
  fill: Groove;
  /** For each step, `r` is the root, `f` its fifth and `o` its octave. */
  bass: string;
  /** For each step, a voice of the chord; 3 to 5 are the same an octave up. */
  arpeggio: string;
  /** The chorus doubles its tune an octave down. */
  doubled: boolean;
}

const FOUR_TO_THE_FLOOR = '9...9...9...9...';
const BACKBEAT = '....9.......9...';

export const SECTIONS: readonly Section[] = [
  {
    bars: [
      ['Em', 'B4:3 E5:3 F#5:2 G5:4 F#5:2 D5:2'],
      ['Em', 'E5:6 B4:6 -:2 A4:1 B4:1'],
      ['C', 'C5:3 E5:3 F#5:2 G5:4 A5:2 G5:2'],
      ['D', 'F#5:6 D5:6 -:4'],
      ['Em', 'B4:3 E5:3 F#5:2 G5:4 F#5:2 G5:2'],
      ['G', 'B5:6 G5:4 D5:2 E5:2 G5:2'],
      ['Am', 'A5:3 G5:3 E5:2 C5:4 E5:2 G5:2'],
      ['Bm', 'F#5:8 -:2 D5:2 E5:2 F#5:2'],
    ],
    groove: { kick: FOUR_TO_THE_FLOOR, snare: BACKBEAT, hat: '4.8.4.834.8.4.83' },
    opening: { cymbal: '7' },
    fill: { snare: '....9.....6.9.78' },
    bass: 'r.rr.ro.r.rr.ror',
    arpeggio: '..2...1...2..0..',
    doubled: false,
  },
  {
    bars: [
      ['C', 'G5:6 E5:2 G5:3 A5:3 B5:2'],
      ['D', 'A5:6 F#5:2 D5:6 F#5:2'],
      ['G', 'G5:3 A5:3 B5:2 D6:4 B5:2 A5:2'],
      ['Em', 'B5:6 G5:2 E5:6 -:2'],
      ['C', 'G5:6 E5:2 G5:3 A5:3 B5:2'],
      ['D', 'D6:6 A5:2 F#5:3 G5:3 A5:2'],
      ['Am', 'C6:3 B5:3 A5:2 E5:4 G5:2 A5:2'],
      ['B', 'B5:6 A5:2 F#5:4 Eb5:4'],
    ],
    groove: {
      kick: FOUR_TO_THE_FLOOR,
      snare: BACKBEAT,
      hat: '63.463.463.463.4',
      openHat: '..8...8...8...8.',
    },
    opening: { cymbal: '9' },
    fill: { snare: '....9...8.7', tom: '...........89.97' },
    bass: 'r.o.r.o.r.o.rfo.',
    arpeggio: '0123012301234321',
    doubled: true,
  },
  {
    bars: [
      ['Em', 'E5:12 -:4'],
      ['Em', '-:16'],
      ['C', '-:8 G4:3 B4:3 C5:2'],
      ['C', 'B4:6 G4:6 -:4'],
      ['Am', '-:8 A4:3 C5:3 E5:2'],
      ['Am', 'D5:6 C5:6 -:4'],
      ['D', 'A4:3 D5:3 E5:2 F#5:8'],
      ['B', 'F#5:4 Eb5:4 B4:4 -:4'],
    ],
    groove: { kick: '9.....7...8.....', snare: '........8.......', hat: '5.3.6.3.5.3.6.33' },
    opening: { cymbal: '6' },
    fill: { kick: FOUR_TO_THE_FLOOR, snare: '3.3.4.4.55667789' },
    bass: 'r.....r...r...f.',
    arpeggio: '0.23.24.0.23.54.',
    doubled: false,
  },
];
