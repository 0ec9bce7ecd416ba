import type { SoundName } from '../sounds';

/** One playing sound. Every call is costly, so callers make few. */
export interface Voice {
  setGain(gain: number): void;
  setRate(rate: number): void;
  setPan(pan: number): void;
  /** Ends the sound, and gives the voice back. */
  stop(): void;
}

export interface VoiceSource {
  /** Null while the sound is not ready, or all its voices are busy. */
  start(sound: SoundName, gain: number, rate: number, pan: number): Voice | null;
}
