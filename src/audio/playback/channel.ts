import { tone, type Tone } from '../sounds';
import type { Voice, VoiceSource } from './voice';

/** About -54 dB. */
const SILENT_GAIN = 0.002;
/** The least changes worth a call: half a decibel, seven cents, and a few degrees. */
const GAIN_STEP = 0.06;
const RATE_STEP = 0.004;
const PAN_STEP = 0.06;
/** A loop that has gone quiet often comes straight back, and starting one costs more than waiting. */
const LINGER_SECONDS = 0.6;

/** Makes one looping voice follow a Tone, with as few calls as the ear allows. */
export class Channel {
  private voice: Voice | null = null;
  private readonly sent = tone('music');
  private silentSeconds = 0;

  constructor(private readonly source: VoiceSource) {}

  /** `seconds` is the time since the last call. */
  follow({ sound, gain: toneGain, rate, pan }: Tone, volume: number, seconds: number): void {
    const { sent } = this;
    const level = Math.min(1, toneGain * volume);
    const gain = level >= SILENT_GAIN && Number.isFinite(rate + pan) ? level : 0;
    this.silentSeconds = gain > 0 ? 0 : this.silentSeconds + seconds;
    if (sound !== sent.sound || this.silentSeconds > LINGER_SECONDS) this.stop();

    if (!this.voice) {
      if (gain === 0) return;
      this.voice = this.source.start(sound, gain, rate, pan);
      Object.assign(sent, { sound, gain, rate, pan });
      return;
    }
    if (Math.abs(gain - sent.gain) > GAIN_STEP * sent.gain) this.voice.setGain((sent.gain = gain));
    if (gain === 0) return;
    if (Math.abs(rate - sent.rate) > RATE_STEP * sent.rate) this.voice.setRate((sent.rate = rate));
    if (Math.abs(pan - sent.pan) > PAN_STEP) this.voice.setPan((sent.pan = pan));
  }

  stop(): void {
    this.voice?.stop();
    this.voice = null;
  }
}
