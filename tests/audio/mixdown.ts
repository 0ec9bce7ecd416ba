import type { Voice, VoiceSource } from '../../src/audio/playback/voice';
import type { Recording, SoundName } from '../../src/audio/sounds';

interface Playing {
  recording: Recording;
  gain: number;
  rate: number;
  pan: number;
  position: number;
}

/** Plays voices into arrays as Web Audio would play them into the speakers, with no limiter. */
export class Mixdown implements VoiceSource {
  readonly left: Float32Array;
  readonly right: Float32Array;
  readonly started = new Set<SoundName>();
  /** Every start, stop and change so far. */
  calls = 0;
  private readonly playing = new Set<Playing>();
  private at = 0;

  constructor(
    private readonly recordings: readonly Recording[],
    seconds: number,
  ) {
    this.left = new Float32Array(seconds * recordings[0].sampleRate);
    this.right = this.left.slice();
  }

  start(sound: SoundName, gain: number, rate: number, pan: number): Voice | null {
    const recording = this.recordings.find(({ name }) => name === sound);
    if (!recording) return null;
    const voice = { recording, gain, rate, pan, position: 0 };
    const change = (changes: Partial<Playing>) => {
      this.calls++;
      Object.assign(voice, changes);
    };
    this.calls++;
    this.started.add(sound);
    this.playing.add(voice);
    return {
      setGain: (gain) => change({ gain }),
      setRate: (rate) => change({ rate }),
      setPan: (pan) => change({ pan }),
      stop: () => {
        this.calls++;
        this.playing.delete(voice);
      },
    };
  }

  advance(seconds: number) {
    const end = Math.min(
      this.left.length,
      this.at + Math.round(seconds * this.recordings[0].sampleRate),
    );
    for (const voice of this.playing) {
      const { gain, rate, pan, position } = voice;
      const { channels, looped } = voice.recording;
      const [first, second = first] = channels;
      const angle = ((pan + 1) * Math.PI) / 4;
      const [toLeft, toRight] = first === second ? [Math.cos(angle), Math.sin(angle)] : [1, 1];
      play(first, this.left.subarray(this.at, end), position, rate, gain * toLeft, looped);
      play(second, this.right.subarray(this.at, end), position, rate, gain * toRight, looped);
      voice.position += (end - this.at) * rate;
      if (!looped && voice.position >= first.length) this.playing.delete(voice);
    }
    this.at = end;
  }
}

function play(
  from: Float32Array,
  into: Float32Array,
  position: number,
  rate: number,
  gain: number,
  looped: boolean,
) {
  for (let i = 0; i < into.length && (looped || position < from.length); i++, position += rate) {
    const whole = Math.floor(position);
    const [a, b] = [from[whole % from.length], from[(whole + 1) % from.length]];
    into[i] += gain * (a + (b - a) * (position - whole));
  }
}
