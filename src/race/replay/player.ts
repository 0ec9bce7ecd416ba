import { START_LIGHTS, TICKS_PER_SECOND } from '../../../components/clock';
import { clamp } from '../../../systems/model/scalar';
import { LONGEST_FRAME_SECONDS } from '../frame-clock';
import type { Race } from '../race';
import { Playback } from './playback';
import type { Replay } from './recorder';

/** Shows a replay with pause, speed, seek and a choice of car. Times are seconds since GO. */
export class ReplayPlayer {
  readonly firstSeconds = -START_LIGHTS;
  /** Race seconds per real second. */
  speed = 1;
  paused = false;
  private shown: Playback;
  /** A race cannot be wound back, so a seek backwards runs another one up, out of sight. */
  private seeking: { playback: Playback; tick: number } | null = null;
  private owedTicks = 0;

  constructor(readonly replay: Replay) {
    this.shown = new Playback(replay);
  }

  /** Another object after a seek backwards. */
  get race(): Race {
    return this.shown.race;
  }

  get alpha(): number {
    return this.shown.done ? 1 : this.owedTicks;
  }

  /** Where the picture is, or where it is going. */
  get seconds(): number {
    return (this.seeking ?? this.shown).tick / TICKS_PER_SECOND;
  }

  get lastSeconds(): number {
    return this.replay.end.tick / TICKS_PER_SECOND;
  }

  get busy(): boolean {
    return this.seeking !== null;
  }

  get playing(): boolean {
    return !this.paused && this.seconds < this.lastSeconds;
  }

  /** The position in the setup's list of the car that is followed. */
  get followed(): number {
    const { cars, hud } = this.race.world;
    return cars.indexOf(hud.car);
  }

  follow(index: number): void {
    const { cars, hud } = this.race.world;
    hud.car = cars[index] ?? hud.car;
    this.race.refreshHud();
  }

  /** At the end, playing means starting again. */
  togglePlaying(): void {
    this.paused = this.playing;
    if (!this.paused && !this.playing) this.seek(this.firstSeconds);
  }

  /** The work is done by later calls of `advance`. */
  seek(seconds: number): void {
    if (Number.isNaN(seconds)) return;
    const tick = Math.round(clamp(seconds, this.firstSeconds, this.lastSeconds) * TICKS_PER_SECOND);
    const notPast = [this.shown, this.seeking?.playback].find((it) => it && it.tick <= tick);
    this.seeking = { playback: notPast ?? new Playback(this.replay), tick };
  }

  /** Plays on, or works at a seek until `outOfTime` says that the frame has had enough. */
  advance(frameSeconds: number, outOfTime: () => boolean): void {
    if (this.seeking) {
      this.seeking.playback.skipTo(this.seeking.tick, outOfTime);
      if (this.seeking.playback.tick === this.seeking.tick) this.arrive(this.seeking.playback);
    } else if (this.playing && frameSeconds > 0) {
      const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
      this.owedTicks += seconds * this.speed * TICKS_PER_SECOND;
      for (; this.owedTicks >= 1 && !this.shown.done; this.owedTicks--) this.shown.step();
    }
  }

  private arrive(playback: Playback): void {
    const { followed } = this;
    this.shown = playback;
    this.seeking = null;
    this.owedTicks = 0;
    this.follow(followed);
  }
}
