import { FIRST_TICK, TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';
import { clamp } from '../../../systems/model/scalar';
import { LONGEST_FRAME_SECONDS } from '../live/frame-clock';
import type { Playback } from './playback';

/** Shows a replay with pause, speed and seek. Times are seconds since GO. */
export class ReplayPlayer {
  /** Race seconds per real second. */
  speed = 1;
  paused = false;
  /** The share of a tick that has passed since the one shown. */
  private owedTicks = 0;
  private events: RaceEvent[] = [];

  constructor(readonly playback: Playback) {}

  get alpha(): number {
    return this.playing ? this.owedTicks : 1;
  }

  get seconds(): number {
    return this.playback.tick / TICKS_PER_SECOND;
  }

  get firstSeconds(): number {
    return this.playback.recording.footage.firstTick / TICKS_PER_SECOND;
  }

  get lastSeconds(): number {
    return this.playback.recording.footage.lastTick / TICKS_PER_SECOND;
  }

  /** Whether the race was too long for all of it to be kept. */
  get lacksStart(): boolean {
    return this.playback.recording.footage.firstTick > FIRST_TICK;
  }

  get playing(): boolean {
    return !this.paused && this.seconds < this.lastSeconds;
  }

  /** At the end, playing means starting again. */
  togglePlaying(): void {
    this.paused = this.playing;
    if (!this.paused && !this.playing) this.seek(this.firstSeconds);
  }

  seek(seconds: number): void {
    if (Number.isNaN(seconds)) return;
    const within = clamp(seconds, this.firstSeconds, this.lastSeconds);
    this.playback.show(Math.round(within * TICKS_PER_SECOND));
    this.owedTicks = 0;
    this.events = [];
  }

  advance(frameSeconds: number): void {
    if (!this.playing || !(frameSeconds > 0)) return;
    const { playback } = this;
    this.owedTicks += Math.min(frameSeconds, LONGEST_FRAME_SECONDS) * this.speed * TICKS_PER_SECOND;
    const ticks = Math.floor(this.owedTicks);
    this.owedTicks -= ticks;
    const tick = Math.min(playback.tick + ticks, playback.recording.footage.lastTick);
    this.events = this.events.concat(playback.eventsBetween(playback.tick, tick));
    playback.show(tick);
  }

  /** What has happened since the last call. */
  takeEvents(): readonly RaceEvent[] {
    return this.events.splice(0);
  }
}
