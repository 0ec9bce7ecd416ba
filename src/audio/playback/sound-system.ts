import { MENU_MUSIC_GAIN, type Mix } from '../mix/race-mix';
import type { Recording, SoundName, Tone } from '../sounds';
import { Desk, type Volumes } from './desk';
import { Howls } from './howls';
import type { Output } from './output';

/** A menu sound may wait this long for a suspended context. Any later it would be a stray noise. */
const PATIENCE_MILLISECONDS = 300;

/** If the frames stop for this long, whatever the reason, the engines must not drone on. */
const STALL_MILLISECONDS = 1000;

/** What the game wants heard. */
export interface Scene {
  mix: Mix | null;
  paused: boolean;
  volumes: Volumes;
}

/** Keeps what is playing in step with the scene and with the state of the output. */
export class SoundSystem {
  private readonly howls: Howls;
  private readonly desk: Desk;
  private waiting: { cue: Tone; since: number } | null = null;
  private silenced = false;
  private frames = 0;
  private watching = false;

  constructor(
    readonly output: Output,
    private readonly scene: Readonly<Scene>,
  ) {
    this.howls = new Howls(output.context);
    this.desk = new Desk(this.howls);
  }

  get started(): SoundName[] {
    return [...this.howls.started];
  }

  async add(recording: Recording): Promise<void> {
    await this.howls.add(recording);
    this.settle();
  }

  /** Call when the scene or the output has changed. */
  settle(): void {
    const { desk, output } = this;
    const { mix, paused, volumes } = this.scene;
    desk.setVolumes(volumes);
    const racing = desk.effectsOn && this.watching && (mix?.sounding ?? false);
    output.want(!paused && !document.hidden && (desk.musicOn || racing));

    const silenced = paused || !output.audible;
    if ((silenced && !this.silenced) || !output.audible) this.howls.stopOneShots();
    this.silenced = silenced;
    if (silenced || !racing) desk.stopLoops();
    desk.playMusic(silenced ? 0 : (mix?.musicGain ?? MENU_MUSIC_GAIN));

    if (!this.waiting || !output.audible) return;
    const { cue, since } = this.waiting;
    this.waiting = null;
    if (performance.now() - since < PATIENCE_MILLISECONDS) desk.playOnce(cue);
  }

  /** Plays a race as it has just been mixed. */
  playMix(mix: Mix, seconds: number): void {
    this.frames++;
    if (!this.watching) this.watchFrames();
    this.settle();
    if (this.silenced) return;
    for (const cue of mix.cues) this.desk.playOnce(cue);
    if (mix.sounding) this.desk.playLoops(mix.loops, seconds);
  }

  /** Answers the player in a menu, so it is heard on the pause page too. */
  answer(cue: Tone): void {
    if (!this.desk.effectsOn) return;
    this.waiting = { cue, since: performance.now() };
    this.output.wake();
    this.settle();
  }

  private watchFrames(): void {
    const { frames } = this;
    this.watching = true;
    setTimeout(() => {
      if (this.frames > frames) return this.watchFrames();
      this.watching = false;
      this.settle();
    }, STALL_MILLISECONDS);
  }
}
