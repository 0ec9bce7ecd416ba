const NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'G#', 'A', 'Bb', 'B'];

/** The frequency of a note such as `A4` or `F#2`, raised by some semitones. */
export function pitchHz(note: string, semitones = 0): number {
  const step = NAMES.indexOf(note.slice(0, -1));
  if (step < 0) throw new Error(`${note} is not a note.`);
  return 440 * 2 ** (Number(note.slice(-1)) - 4 + (step - 9 + semitones) / 12);
}
