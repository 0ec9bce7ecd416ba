import type { MenuAction } from '../menus';
import type { ReplayViewer } from '../menus/replay/controls';
import { downloadFile } from '../platform/files';
import { REPLAY_EXTENSION, writeReplay } from '../race/replay/file';
import { ReplayPlayer } from '../race/replay/player';
import type { Replay } from '../race/replay/recorder';
import { perform } from './actions';
import type { App } from './app';
import type { Show, ShowClock } from './show';

/** How much of a frame, or of a turn of the event loop, a seek or a check may take. */
const SLICE_MILLISECONDS = 10;
/** The bar's clock shows tenths of a second. */
const BAR_SECONDS = 0.1;

/** Returns a test for whether a slice of work that starts now has had its time. */
export function startSlice(): () => boolean {
  const end = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() > end;
}

/** The game's pause holds a replay from outside: one that reached the race would change it. */
class ReplayClock implements ShowClock {
  timeScale = 1;
  stopped = false;

  constructor(private readonly player: ReplayPlayer) {}

  get race(): ShowClock['race'] {
    return this.player.race;
  }

  get alpha(): number {
    return this.player.alpha;
  }

  pause(): void {
    this.stopped = true;
  }

  resume(): void {
    this.stopped = false;
  }
}

export class ReplayShow implements Show, ReplayViewer {
  readonly role = 'replay';
  readonly badge = 'REPLAY';
  readonly player: ReplayPlayer;
  readonly clock: ReplayClock;
  readonly actions: MenuAction[] = [{ label: 'Close replay', run: () => this.close() }];
  private readonly listeners = new Set<() => void>();
  private sinceBarDrawn = 0;

  constructor(
    private readonly app: App,
    replay: Replay,
    readonly close: () => void,
  ) {
    this.player = new ReplayPlayer(replay);
    this.clock = new ReplayClock(this.player);
  }

  get still(): boolean {
    return this.clock.stopped || !(this.player.playing || this.player.busy);
  }

  advance(seconds: number): boolean {
    const { player, clock } = this;
    if (!clock.stopped) player.advance(seconds * clock.timeScale, startSlice());
    this.app.audio.setPaused(this.still || player.busy);
    this.sinceBarDrawn += seconds;
    if (this.still || this.sinceBarDrawn >= BAR_SECONDS) this.drawBar();
    return true;
  }

  restart(): void {
    this.player.seek(this.player.firstSeconds);
    this.player.paused = this.clock.stopped = false;
    this.app.menus.close();
  }

  leave(): void {
    this.app.menus.setOverlay(null);
  }

  changed(): void {
    this.drawBar();
    this.app.game.wake();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  switchCamera(): void {
    perform(this.app, 'camera');
  }

  save(): void {
    const { replay } = this.player;
    const name = `${replay.setup.circuit.id}-${replay.end.hash}${REPLAY_EXTENSION}`;
    downloadFile(name, writeReplay(replay), 'application/octet-stream');
  }

  private drawBar(): void {
    this.sinceBarDrawn = 0;
    for (const listener of this.listeners) listener();
  }
}
