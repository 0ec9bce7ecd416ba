import { bass, KIT, lead, pad, pluck, type Instrument } from './instruments';
import { pitchHz } from './pitch';
import { BEATS_PER_MINUTE, CHORDS, DRUMS, SECTIONS, STEPS_PER_BAR, type Groove } from './score';
import { Signal } from './signal';

const STEP_SECONDS = 60 / BEATS_PER_MINUTE / 4;
const BAR_SECONDS = STEPS_PER_BAR * STEP_SECONDS;
const BASS_SEMITONES: Readonly<Record<string, number>> = { r: 0, f: 7, o: 12 };
const MUSIC_RMS = 0.17;

const BARS = SECTIONS.flatMap((section) =>
  section.bars.map(([chord, tune], i) => {
    const first = i === 0 ? section.opening : {};
    const last = i === section.bars.length - 1 ? section.fill : {};
    const groove: Groove = { ...section.groove, ...first, ...last };
    return { ...section, ...CHORDS[chord], tune, groove };
  }),
);

type Bar = (typeof BARS)[number];

/** A stereo tape, which is a loop, and the notes made for it so far: most are played many times. */
class Studio {
  readonly left: Signal;
  readonly right: Signal;
  /** What is sent to the echoes. */
  readonly send: Signal;
  /** Where the bar being played starts. */
  barSeconds = 0;
  private readonly takes = new Map<Instrument, Map<string, Signal>>();

  constructor(private readonly sampleRate: number) {
    this.left = new Signal(sampleRate, BARS.length * BAR_SECONDS, true);
    this.right = this.left.blank();
    this.send = this.left.blank();
  }

  note(instrument: Instrument, hz: number, seconds: number): Signal {
    const takes = this.takes.get(instrument) ?? new Map<string, Signal>();
    const key = `${hz} ${seconds}`;
    const take =
      takes.get(key) ?? instrument(new Signal(this.sampleRate, seconds), hz).taper().normalise();
    this.takes.set(instrument, takes.set(key, take));
    return take;
  }

  play(note: Signal, step: number, gain: number, pan = 0, wet = 0): void {
    const at = this.barSeconds + step * STEP_SECONDS;
    this.left.add(note, gain * Math.sqrt(1 - pan), at);
    this.right.add(note, gain * Math.sqrt(1 + pan), at);
    if (wet > 0) this.send.add(note, gain * wet, at);
  }
}

/** The steps of a pattern that are not rests, each with its character. */
const strokes = (pattern = ''): [number, string][] =>
  [...[...pattern].entries()].filter(([, stroke]) => stroke !== '.');

function playHarmony(studio: Studio, { voices, arpeggio }: Bar): void {
  for (const [i, voice] of voices.entries()) {
    studio.play(studio.note(pad, pitchHz(voice), BAR_SECONDS + 0.1), 0, 0.27, 0.75 * (i - 1));
  }
  for (const [step, stroke] of strokes(arpeggio)) {
    const hz = pitchHz(voices[Number(stroke) % 3], Number(stroke) < 3 ? 12 : 24);
    studio.play(studio.note(pluck, hz, 0.25), step, 0.2, step % 2 ? 0.6 : -0.6, 0.7);
  }
}

function playRhythm(studio: Studio, { groove, root, bass: line }: Bar): void {
  for (const drum of DRUMS) {
    const { play, seconds, gain, pan } = KIT[drum];
    for (const [step, strength] of strokes(groove[drum])) {
      studio.play(studio.note(play, 0, seconds), step, (gain * Number(strength)) / 9, pan);
    }
  }
  const notes = strokes(line);
  for (const [i, [step, stroke]] of notes.entries()) {
    const steps = Math.min(4, (notes[i + 1]?.[0] ?? STEPS_PER_BAR) - step);
    const hz = pitchHz(root, BASS_SEMITONES[stroke]);
    // On the beat it leaves room for the kick.
    const gain = step % 4 === 0 ? 0.2 : 0.31;
    studio.play(studio.note(bass, hz, 0.9 * steps * STEP_SECONDS), step, gain);
  }
}

function playTune(studio: Studio, { tune, doubled }: Bar): void {
  let step = 0;
  for (const [note, steps] of tune.split(' ').map((word) => word.split(':'))) {
    const seconds = Number(steps) * STEP_SECONDS;
    if (note !== '-') {
      studio.play(studio.note(lead, pitchHz(note), seconds), step, 0.44, -0.1, 0.8);
      if (doubled) studio.play(studio.note(lead, pitchHz(note, -12), seconds), step, 0.24, 0.4);
    }
    step += Number(steps);
  }
}

/** 1 between beats, and less just after each, so that the chords pump in time with the kick. */
function duck(seconds: number): number {
  const beat = (seconds / (4 * STEP_SECONDS)) % 1;
  return 1 - 0.55 * Math.min(1, beat / 0.03) * (1 - beat) * (1 - beat);
}

/** The left and the right channel of the whole loop. */
export function synthesiseMusic(sampleRate: number): Signal[] {
  const studio = new Studio(sampleRate);
  const { left, right, send } = studio;
  const record = (part: (studio: Studio, bar: Bar) => void): void => {
    for (const [i, bar] of BARS.entries()) {
      studio.barSeconds = i * BAR_SECONDS;
      part(studio, bar);
    }
  };
  record(playHarmony);
  left.shape(duck);
  right.shape(duck);
  record(playRhythm);
  record(playTune);

  // Dotted-quaver echoes that bounce from side to side.
  const bounce = 3 * STEP_SECONDS;
  send.filter('band', 1100, 0.5).echo(2 * bounce, 0.3);
  left.add(send, 0.45, bounce);
  right.add(send, 0.3, 2 * bounce);
  return [left, right].map((channel) => channel.level(MUSIC_RMS).limit(0.9));
}
