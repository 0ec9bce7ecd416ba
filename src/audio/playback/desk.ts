import { clamp } from '../../../systems/model/scalar';
import { tone, type Tone } from '../sounds';
import { Channel } from './channel';
import type { VoiceSource } from './voice';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

/** The two banks take turns, so each loop is updated at most about 30 times a second. */
const TURN_SECONDS = 0.015;

/** Leaves room for a crash over everything else. The output's limiter adds as much back. */
const HEADROOM = 0.75;

/** A slider's position as a gain. Squaring spreads the loudness evenly along it. */
const taper = (volume: number): number =>
  Number.isFinite(volume) ? HEADROOM * clamp(volume, 0, 1) ** 2 : 0;

/** The mixing desk: applies the player's volumes, and rations the calls to the voices. */
export class Desk {
  /** By its place in the mix. A bank has channels from its first turn on. */
  private readonly banks = new Map<number, Channel[]>();
  private readonly musicChannel: Channel;
  private readonly music = tone('music');
  private musicGain = HEADROOM;
  private effectsGain = HEADROOM;
  private turn = 0;
  private sinceTurnSeconds = 0;

  constructor(private readonly source: VoiceSource) {
    this.musicChannel = new Channel(source);
  }

  get musicOn(): boolean {
    return this.musicGain > 0;
  }

  get effectsOn(): boolean {
    return this.effectsGain > 0;
  }

  setVolumes({ music, effects }: Volumes): void {
    this.musicGain = taper(music);
    this.effectsGain = taper(effects);
  }

  playOnce({ sound, gain, rate, pan }: Tone): void {
    if (!this.effectsOn || !Number.isFinite(gain + rate + pan)) return;
    this.source.start(sound, Math.min(1, gain * this.effectsGain), rate, pan);
  }

  /** Call once a frame, with the same loops in the same places. */
  playLoops(banks: readonly (readonly Tone[])[], seconds: number): void {
    this.sinceTurnSeconds += seconds;
    if (this.sinceTurnSeconds < TURN_SECONDS) return;
    // Where frames are too slow for taking turns, every bank goes each time.
    const turns = Math.min(banks.length, Math.floor(this.sinceTurnSeconds / TURN_SECONDS));
    const sinceOwnTurn = (this.sinceTurnSeconds * banks.length) / turns;
    this.sinceTurnSeconds = 0;
    for (let taken = 0; taken < turns; taken++) {
      this.turn = (this.turn + 1) % banks.length;
      const tones = banks[this.turn];
      const channels = this.banks.get(this.turn) ?? tones.map(() => new Channel(this.source));
      this.banks.set(this.turn, channels);
      for (let i = 0; i < tones.length; i++) {
        channels[i].follow(tones[i], this.effectsGain, sinceOwnTurn);
      }
    }
  }

  stopLoops(): void {
    for (const bank of this.banks.values()) for (const channel of bank) channel.stop();
  }

  /** A gain of 0 stops the music where it is. */
  playMusic(gain: number): void {
    this.music.gain = gain;
    this.musicChannel.follow(this.music, this.musicGain, Infinity);
  }
}
