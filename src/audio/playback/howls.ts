import { Howl, Howler } from 'howler';
import type { Recording, SoundName } from '../sounds';
import type { Voice, VoiceSource } from './voice';

/** Enough for the player's engine and three rivals in the same car. */
const VOICES_PER_SOUND = 4;
/** Samples copied in one task: about a quarter of a millisecond's work. */
const SLICE_SAMPLES = 1 << 16;

/** howler takes a pan of exactly 0 for "none", and then swaps in a costly 3D panner. */
const offCentre = (pan: number): number => pan || 1e-4;

/** The time constant with which a loop follows a change, so that it is heard as no step. */
const GLIDE_SECONDS = 0.025;

type HowlNode = GainNode & { bufferSource?: AudioBufferSourceNode | null };

interface HowlInternals {
  _sounds: { _paused: boolean; _node: HowlNode }[];
}

/** One Howl for one playing sound: in a shared one, each `play` resets the others' pans. */
class HowlVoice implements Voice {
  /** Seconds into the sound at which it was stopped. */
  position = 0;

  constructor(readonly howl: Howl) {}

  setGain(gain: number): void {
    this.glide(this.node?.gain, gain);
  }

  /** Only loops change their rate as they play, and they have no end for howler to time again. */
  setRate(rate: number): void {
    this.glide(this.node?.bufferSource?.playbackRate, rate);
  }

  setPan(pan: number): void {
    this.howl.stereo(offCentre(pan));
  }

  stop(): void {
    if (!this.howl.playing()) return;
    this.position = this.howl.seek() % this.howl.duration();
    this.howl.stop();
  }

  private get node(): HowlNode | undefined {
    return (this.howl as unknown as HowlInternals)._sounds.find((sound) => !sound._paused)?._node;
  }

  /** howler's own calls jump to a value, and set a timer each. */
  private glide(parameter: AudioParam | undefined, value: number): void {
    parameter?.setTargetAtTime(value, Howler.ctx.currentTime, GLIDE_SECONDS);
  }
}

interface Pool {
  buffer: AudioBuffer;
  looped: boolean;
  voices: HowlVoice[];
}

/** Every synthesised sound, as a small pool of Howls. */
export class Howls implements VoiceSource {
  /** Each sound started so far, once, with the most recent last. */
  readonly started = new Set<SoundName>();
  private readonly pools = new Map<SoundName, Pool>();

  constructor(private readonly context: AudioContext) {}

  /** Copies a recording in slices, so that even the music never holds up a frame. */
  async add({ name, sampleRate, looped, channels }: Recording): Promise<void> {
    const buffer = this.context.createBuffer(channels.length, channels[0].length, sampleRate);
    for (const [channel, samples] of channels.entries()) {
      for (let at = 0; at < samples.length; at += SLICE_SAMPLES) {
        if (at > 0) await new Promise((resolve) => setTimeout(resolve));
        buffer.copyToChannel(samples.subarray(at, at + SLICE_SAMPLES), channel, at);
      }
    }
    this.pools.set(name, { buffer, looped, voices: [] });
  }

  start(sound: SoundName, gain: number, rate: number, pan: number): Voice | null {
    const pool = this.pools.get(sound);
    if (!pool) return null;
    let voice = pool.voices.find(({ howl }) => !howl.playing());
    if (!voice) {
      if (pool.voices.length === VOICES_PER_SOUND) return null;
      voice = new HowlVoice(this.createHowl(sound, pool));
      pool.voices.push(voice);
    }
    // All before playing, since the first pan restarts a playing sound.
    voice.setPan(pan);
    voice.howl.volume(gain);
    voice.howl.rate(rate);
    const id = voice.howl.play();
    if (sound === 'music' && voice.position > 0) voice.howl.seek(voice.position, id);
    this.started.delete(sound);
    this.started.add(sound);
    return voice;
  }

  /** Cuts off every sound that does not loop. */
  stopOneShots(): void {
    for (const { looped, voices } of this.pools.values()) {
      if (!looped) for (const voice of voices) voice.stop();
    }
  }

  /**
   * howler takes only addresses, and unpacks a data address byte by byte on the main thread, which
   * for the music would drop several frames. So the address holds just the name, and the decoding
   * that howler asks for, before its constructor returns, is answered with the finished buffer.
   */
  private createHowl(sound: SoundName, { buffer, looped }: Pool): Howl {
    const decodeAudioData = (_: ArrayBuffer, done: DecodeSuccessCallback): void => done(buffer);
    Object.assign(this.context, { decodeAudioData });
    try {
      return new Howl({ src: `data:audio/wav;base64,${btoa(sound)}`, loop: looped });
    } finally {
      Reflect.deleteProperty(this.context, 'decodeAudioData');
    }
  }
}
