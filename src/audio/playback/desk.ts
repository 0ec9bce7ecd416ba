import { clamp } from '../../../systems/model/scalar';
import { tone, type Tone } from '../sounds';
import { Channel } from './channel';
import type { VoiceSource } from './voice';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

/** Leaves room for a crash over everything else. The output's limiter adds as much back. */
const HEADROOM = 0.75;

/** A slider's position as a gain. Squaring spreads the loudness evenly along it. */
const taper = (volume: number): number =>
  Number.isFinite(volume) ? HEADROOM * clamp(volume, 0, 1) ** 2 : 0;

/** The mixing desk: applies the player's volumes, and rations the calls to the voices. */
export class Desk {
  /** By its loop's place in the mix. */
  private readonly channels: Channel[] = [];
  private readonly musicChannel: Channel;
  private readonly music = tone('music');
  private musicGain = HEADROOM;
  private effectsGain = HEADROOM;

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

  /** Call with the same loops in the same places, and the time since the last call. */
  playLoops(loops: readonly Tone[], seconds: number): void {
    for (let i = 0; i < loops.length; i++) {
      const channel = (this.channels[i] ??= new Channel(this.source));
      channel.follow(loops[i], this.effectsGain, seconds);
    }
  }

  stopLoops(): void {
    for (const channel of this.channels) channel.stop();
  }

  /** A gain of 0 stops the music where it is. */
  playMusic(gain: number): void {
    this.music.gain = gain;
    this.musicChannel.follow(this.music, this.musicGain, Infinity);
  }
}
