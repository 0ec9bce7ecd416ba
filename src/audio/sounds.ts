import type { CarId } from '../../components/cars';
import type { Surface } from '../../components/circuit';

export type MenuSound = 'move' | 'accept' | 'back' | 'purchase' | 'medal' | 'denied';
export type SignalSound =
  'light' | 'go' | 'gate' | 'lap' | 'best-lap' | 'final-lap' | 'finish' | 'recovery' | 'refill';
export type KnockSound = 'bump' | 'hit' | 'crash' | 'shift' | 'backfire' | 'ignite';
export type RoadSound = Surface | 'squeal' | 'scrape' | 'nitro' | 'wind' | 'rain' | 'spray';

/** An engine ticking over, off the throttle, and on it. */
export const ENGINE_LAYERS = ['idle', 'coast', 'pull'] as const;
export type EngineLayer = (typeof ENGINE_LAYERS)[number];
export type EngineSound = `${CarId}-${EngineLayer}`;

export type SoundName = MenuSound | SignalSound | KnockSound | RoadSound | EngineSound | 'music';

/** A sound, and how it is to be played. */
export interface Tone {
  sound: SoundName;
  /** From 0 to 1, before the player's volume. */
  gain: number;
  /** 1 is the pitch at which it was synthesised. */
  rate: number;
  /** -1 (left) to 1 (right). */
  pan: number;
}

export const tone = (sound: SoundName, gain = 0, rate = 1, pan = 0): Tone => ({
  sound,
  gain,
  rate,
  pan,
});

/** A synthesised sound: one channel, or left and right. */
export interface Recording {
  name: SoundName;
  sampleRate: number;
  looped: boolean;
  channels: Float32Array<ArrayBuffer>[];
}
