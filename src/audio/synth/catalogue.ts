import type { Recording, SoundName } from '../sounds';
import { CHIMES, synthesiseChime } from './chimes';

export function* synthesiseAll(sampleRate: number): Generator<Recording> {
  for (const [name, chime] of Object.entries(CHIMES)) {
    const { samples } = synthesiseChime(sampleRate, chime);
    yield { name: name as SoundName, sampleRate, looped: false, channels: [samples] };
  }
}
