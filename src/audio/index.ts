import type { Viewpoint } from '../race/view/viewpoint';
import { Pulse } from './mix/pulse';
import { RaceMix, type Mix } from './mix/race-mix';
import type { Volumes } from './playback/desk';
import { Output } from './playback/output';
import { SoundSystem, type Scene } from './playback/sound-system';
import { tone, type MenuSound, type Recording } from './sounds';

export type { MenuSound };

export interface GameAudio {
  /** Null behind the menus, where only the music plays. Several views bring their own `mix`. */
  show(viewpoint: Viewpoint | null, mix?: Mix): void;
  /** Once a frame, after the picture, whose camera says which way is left. */
  update(seconds: number): void;
  setPaused(paused: boolean): void;
  setVolumes(volumes: Volumes): void;
  play(name: MenuSound): void;
  /** For gamepad input, which sends the page no event. */
  wake(): void;
  /** Each sound started so far, once, with the most recent last. */
  started(): readonly string[];
}

const MENU_GAIN = 0.6;

/** Synthesises every sound off the main thread. Where that can't be done the game is silent. */
function synthesise(receive: (recording: Recording) => void): void {
  if (typeof AudioContext === 'undefined') return;
  const warn = (): void => console.warn('Late Apex has no sound: its worker could not run.');
  try {
    const worker = new Worker(new URL('./synth/worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Recording>) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      warn();
    };
  } catch {
    warn();
  }
}

export function createAudio(): GameAudio {
  const scene: Scene = { mix: null, paused: false, volumes: { music: 1, effects: 1 } };
  /** Undefined until the first sound arrives, and null if there turns out to be no output. */
  let system: SoundSystem | null | undefined;
  let begun = false;
  let pulse: Pulse | null = null;

  const receive = (recording: Recording): void => {
    if (system === undefined) {
      const output = Output.open(() => system?.settle());
      system = output && new SoundSystem(output, scene);
    }
    void system?.add(recording);
  };

  const change = (changes: Partial<Scene>): void => {
    Object.assign(scene, changes);
    system?.settle();
  };

  return {
    show(viewpoint, mix) {
      // After the first picture, which it would slow. No sound is allowed before a gesture anyway.
      if (!begun) setTimeout(() => synthesise(receive));
      begun = true;
      pulse = viewpoint && new Pulse(viewpoint);
      change({ mix: mix ?? (viewpoint && new RaceMix(viewpoint)) });
    },
    update(frameSeconds) {
      const { mix, paused } = scene;
      if (!system || !mix || paused || !(frameSeconds >= 0 && frameSeconds < Infinity)) return;
      const seconds = pulse?.pass(frameSeconds) ?? null;
      if (seconds === null) return;
      mix.update(seconds);
      system.playMix(mix, seconds);
    },
    setPaused: (paused) => change({ paused }),
    setVolumes: (volumes) => change({ volumes }),
    play: (name) => system?.answer(tone(name, MENU_GAIN)),
    wake: () => system?.output.wake(),
    started: () => system?.started ?? [],
  };
}
