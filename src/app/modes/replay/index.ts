import { NEUTRAL } from '../../../../components/command';
import { TICKS_PER_SECOND } from '../../../../components/clock';
import { clamp, wrap } from '../../../../systems/model/scalar';
import type { CompiledCircuit } from '../../../circuit/compile';
import type { Subject } from '../../../debug/host';
import { message } from '../../../formats/message';
import type { CameraMode } from '../../../layout/camera';
import { formatTime } from '../../../layout/format';
import type { Menus } from '../../../menus';
import { replayBar } from '../../../menus/replay/bar';
import type { ReplayViewer } from '../../../menus/replay/controls';
import { downloadFile } from '../../../platform/files';
import { Playback } from '../../../race/replay/playback';
import { ReplayPlayer } from '../../../race/replay/player';
import type { Recording } from '../../../race/replay/recording';
import { Viewpoint } from '../../../race/view/viewpoint';
import type { Inspection, Intent, Mode, Picture, Send, Status } from '../mode';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** The bar's clock shows tenths of a second. */
const BAR_SECONDS = 0.1;

interface Parts {
  menus: Pick<Menus, 'setOverlay' | 'notify'>;
  send: Send;
}

interface Film {
  recording: Recording;
  circuit: CompiledCircuit;
  file(): Uint8Array;
}

/** A recording on screen, under its bar of controls. Its camera is its own, and no setting. */
export class Replay implements Mode, ReplayViewer {
  readonly lasting = false;
  readonly circuit: CompiledCircuit;
  readonly player: ReplayPlayer;
  readonly viewpoint: Viewpoint;
  readonly subject: Subject;
  private readonly listeners = new Set<() => void>();
  private sinceBarDrawn = 0;
  /** The debug panel's, on top of the viewer's speed. */
  private timeScale = 1;

  constructor(
    private readonly parts: Parts,
    private readonly film: Film,
    private camera: CameraMode,
  ) {
    const playback = new Playback(film.recording, film.circuit);
    const { world } = playback;
    const { firstTick, lastTick } = film.recording.footage;
    const goTo = (tick: number): void => this.player.seek(tick / TICKS_PER_SECOND);
    this.circuit = film.circuit;
    this.player = new ReplayPlayer(playback);
    this.viewpoint = new Viewpoint(world, world.cars[0]);
    this.subject = {
      world,
      viewpoint: this.viewpoint,
      race: null,
      span: () => ({ first: firstTick, last: lastTick }),
      setTimeScale: (scale) => (this.timeScale = scale),
      goTo,
      step: () => goTo(playback.tick + 1),
    };
  }

  get picture(): Picture {
    const badge = message(this.film.recording.tuned ? 'badge.replayTuned' : 'badge.replay');
    return { viewpoint: this.viewpoint, camera: this.camera, notes: { badge }, seat: null };
  }

  get status(): Status {
    const { playing } = this.player;
    return {
      motion: playing ? 'live' : 'still',
      silent: !playing,
      takesControls: false,
      atEase: false,
      starting: false,
    };
  }

  enter(left: Mode | null): void {
    const { menus } = this.parts;
    const { lacksStart, firstSeconds } = this.player;
    menus.setOverlay(replayBar(this));
    if (lacksStart && !left) {
      menus.notify(message('replay.lacksStart', { time: formatTime(firstSeconds) }));
    }
  }

  advance(seconds: number): boolean {
    const { player } = this;
    player.advance(seconds * this.timeScale);
    this.viewpoint.update(player.takeEvents(), player.alpha, null);
    this.sinceBarDrawn += seconds;
    if (!player.playing || this.sinceBarDrawn >= BAR_SECONDS) this.drawBar();
    return true;
  }

  handle(intent: Intent): boolean {
    const handled = this.obey(intent);
    if (handled) this.drawBar();
    return handled;
  }

  inspect(): Inspection {
    const { playback, paused } = this.player;
    const { finished } = this.viewpoint.hud;
    const phase = finished ? 'finished' : playback.tick < 0 ? 'countdown' : 'racing';
    return { report: playback.report(), phase: paused ? 'paused' : phase, command: NEUTRAL };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private obey(intent: Intent): boolean {
    const { player, viewpoint } = this;
    switch (intent.kind) {
      case 'pause':
      case 'play-or-pause':
        player.togglePlaying();
        break;
      case 'interrupt':
        player.paused ||= player.playing;
        break;
      case 'restart':
        player.seek(player.firstSeconds);
        player.paused = false;
        break;
      case 'seek':
        player.seek(intent.seconds);
        break;
      case 'skip':
        player.seek(player.seconds + intent.seconds);
        break;
      case 'change-speed':
        player.speed =
          SPEEDS[clamp(SPEEDS.indexOf(player.speed) + intent.step, 0, SPEEDS.length - 1)];
        break;
      case 'follow': {
        const { standings } = viewpoint.race;
        const place = standings.indexOf(viewpoint.car) + intent.places;
        viewpoint.car = standings[wrap(place, standings.length)];
        break;
      }
      case 'camera':
        this.camera = this.camera === 'chase' ? 'north-up' : 'chase';
        break;
      case 'take-over': {
        const { recording, circuit } = this.film;
        const moment = { tick: player.playback.tick, car: viewpoint.car };
        player.paused ||= player.playing;
        this.parts.send({ kind: 'take-over-at', recording, circuit, ...moment });
        break;
      }
      case 'save-replay':
        this.save();
        break;
      case 'show-replay':
        // Another takes its place, and is the game's to open.
        this.parts.send({ kind: 'quit' });
        return false;
      case 'back':
        this.parts.send({ kind: 'quit' });
        break;
      default:
        return false;
    }
    return true;
  }

  private save(): void {
    const { recording, file } = this.film;
    const name = `${recording.circuit.id}-${recording.report.hash}.replay`;
    downloadFile(name, new Uint8Array(file()), 'application/octet-stream');
  }

  private drawBar(): void {
    this.sinceBarDrawn = 0;
    for (const listener of this.listeners) listener();
  }
}
