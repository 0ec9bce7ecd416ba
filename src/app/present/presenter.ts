import { TICKS_PER_SECOND, TICK_SECONDS } from '../../../components/clock';
import { createTuning, type Tuning, type TuningChanges } from '../../../components/tuning';
import type { GameAudio } from '../../audio';
import type { CompiledCircuit } from '../../circuit/compile';
import type { CameraMode } from '../../layout/camera';
import { isCompact, layoutScreen, type ScreenLayout } from '../../layout/screen';
import type { Viewport } from '../../layout/viewport';
import type { Devices } from '../../platform/input';
import type { Saves } from '../../platform/storage/saves';
import type { TuningStore } from '../../platform/tuning-store';
import { watchViewport } from '../../platform/viewport';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { HudFrame } from '../../render/hud';
import type { Quality, Stage } from '../../render/stage';
import { say } from '../../text';
import type { Notes, Picture, Seat } from '../modes/mode';
import { QualityGovernor } from './quality';

/** How long after GO a hint stays. */
const HINT_TICKS = 5 * TICKS_PER_SECOND;
/** The impulse / mass, in m/s, that shakes a device hardest. */
const HARDEST_RUMBLE = 20;

interface Parts {
  surface: HTMLElement;
  stage: Stage;
  audio: GameAudio;
  devices: Devices;
  saves: Pick<Saves, 'profile' | 'subscribe'>;
  tuning: Pick<TuningStore, 'changes'>;
}

interface Showing {
  /** Since the frame before. */
  seconds: number;
  hud: boolean;
  /** Whether the picture is to stand still after this frame. */
  last: boolean;
}

/** Puts a mode's picture on the screen, the speakers and the rumble motors, as the settings ask. */
export class Presenter {
  private layouts: ScreenLayout[] = [];
  private readonly calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
  /** Kept, because asking the query is too slow for every frame. */
  private calmSystem = this.calmQuery.matches;
  private readonly governor = new QualityGovernor();
  private readonly listeners: (() => void)[] = [];
  private viewport: Viewport;
  private shown: Pick<Picture, 'viewpoint' | 'seat' | 'split'> | null = null;
  private tuned: { changes: TuningChanges; tuning: Tuning } | null = null;
  /** The race time of the last picture. */
  private drawnSeconds = 0;

  constructor(private readonly parts: Parts) {
    const { surface, stage, audio, devices, saves } = parts;
    this.calmQuery.addEventListener('change', ({ matches }) => (this.calmSystem = matches));
    this.viewport = watchViewport(surface, (next) => {
      stage.resize((this.viewport = next));
      this.refresh();
    });
    stage.resize(this.viewport);
    devices.subscribe(() => {
      audio.wake();
      this.refresh();
    });
    let { settings } = saves.profile;
    saves.subscribe(() => {
      if (settings !== saves.profile.settings) this.refresh();
      ({ settings } = saves.profile);
    });
    this.refresh();
  }

  /** The first view's. It feeds both the drawing and the hit-testing of the pads. */
  get layout(): ScreenLayout {
    return this.layouts[0];
  }

  /** The one that the settings ask for. */
  get camera(): CameraMode {
    const { camera } = this.parts.saves.profile.settings;
    if (camera !== 'auto') return camera;
    return this.reducedMotion ? 'north-up' : 'chase';
  }

  get hudExpands(): boolean {
    return !isCompact(this.viewport, this.parts.devices.padsShown);
  }

  get quality(): Quality {
    const { quality } = this.parts.saves.profile.settings;
    return quality === 'auto' ? this.governor.quality : quality;
  }

  get surveyed(): Stage['surveyed'] {
    return this.parts.stage.surveyed;
  }

  /** The listener is told when the picture is out of date, though the race has not moved. */
  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Fits automatic quality to the frame rate. Call it before drawing: a change wipes the canvas. */
  govern(frameSeconds: number, paced: boolean): void {
    if (this.parts.saves.profile.settings.quality !== 'auto') return;
    this.governor.observe(frameSeconds, paced);
    this.parts.stage.setQuality(this.quality);
  }

  present(picture: Picture, circuit: CompiledCircuit, { seconds, hud, last }: Showing): void {
    const { stage, audio, saves } = this.parts;
    const { viewpoint, split } = picture;
    const views = split ? [picture, ...split.others] : [picture];
    const raceSeconds = (viewpoint.race.clock.tick + viewpoint.alpha) * TICK_SECONDS;
    if (viewpoint !== this.shown?.viewpoint) {
      this.shown = picture;
      this.drawnSeconds = raceSeconds;
      stage.show(
        views.map((view) => view.viewpoint),
        circuit,
      );
      this.layOut();
      audio.show(picture.notes && viewpoint, split?.mix);
    }
    stage.draw(
      views.map(({ viewpoint, camera, overhead, notes, seat }, i) => ({
        seconds: raceSeconds - this.drawnSeconds,
        camera: camera ?? this.camera,
        overhead,
        cameraTuning: this.tuning.camera,
        brakingLine: seat?.drives && saves.profile.settings.brakingLine ? this.tuning : undefined,
        reducedMotion: this.reducedMotion,
        ghosts: notes?.ghost?.marks ?? [],
        hud: hud && notes ? this.hudFrame(viewpoint, notes, seat, this.layouts[i], last) : null,
      })),
    );
    this.drawnSeconds = raceSeconds;
    audio.update(seconds);
    for (const view of views) if (view.seat) this.rumble(view.viewpoint, view.seat);
  }

  private get reducedMotion(): boolean {
    const { reducedMotion } = this.parts.saves.profile.settings;
    return reducedMotion === 'auto' ? this.calmSystem : reducedMotion === 'on';
  }

  private get tuning(): Tuning {
    const { changes } = this.parts.tuning;
    if (this.tuned?.changes !== changes) {
      this.tuned = { changes, tuning: createTuning(changes) };
    }
    return this.tuned.tuning;
  }

  /** Takes up a change of settings, device or language. */
  refresh(): void {
    const { audio, stage, saves } = this.parts;
    const { musicVolume, effectsVolume } = saves.profile.settings;
    audio.setVolumes({ music: musicVolume, effects: effectsVolume });
    stage.setQuality(this.quality);
    this.layOut();
    for (const listener of this.listeners) listener();
  }

  private layOut(): void {
    const { devices, saves, stage } = this.parts;
    const { touch, expandedHud } = saves.profile.settings;
    const { seat, split } = this.shown ?? {};
    const divisions = split?.divide(this.viewport, 1 + split.others.length);
    this.layouts = divisions?.map(({ layout }) => layout) ?? [
      layoutScreen(this.viewport, {
        touch: devices.padsShown && seat ? touch : null,
        expanded: expandedHud,
        rewind: Boolean(seat?.rewind),
        noRestart: seat?.noRestart,
      }),
    ];
    stage.divide(divisions?.map(({ area }) => area) ?? []);
    devices.layout = this.layout;
  }

  private hudFrame(
    { race }: Viewpoint,
    notes: Notes,
    seat: Seat | null,
    layout: ScreenLayout,
    last: boolean,
  ): HudFrame {
    const { devices, saves } = this.parts;
    const { badge, objective, ghost } = notes;
    return {
      layout,
      last,
      units: saves.profile.settings.units,
      pressed: devices.pressed,
      restartHold: seat?.noRestart ? 0 : devices.restartHold,
      rewindLeft: seat?.rewind?.active ? seat.rewind.shareLeft : null,
      steer: devices.steer,
      objective: objective ? say(objective) : null,
      hint: seat?.drives ? this.hint(race.clock.tick, seat) : null,
      recoverHint: seat?.drives ? (seat.device ?? devices).hint('recover') : '',
      badge: badge ? say(badge) : null,
      ghost: ghost?.marks[0]?.pose ?? null,
      ghostDelta: ghost?.delta ?? null,
      reducedMotion: this.reducedMotion,
    };
  }

  /** A newcomer hears of the controls first, and of the rewind after them. */
  private hint(tick: number, { rewind, device }: Seat): string | null {
    // Whoever shares the screen may be new to the game, or to those keys.
    if (device) return tick < HINT_TICKS ? device.hint() : null;
    const { devices, saves } = this.parts;
    const controlsUntil = saves.profile.totals.finishes === 0 ? HINT_TICKS : -Infinity;
    if (tick < controlsUntil) return devices.hint();
    return rewind && tick < Math.max(0, controlsUntil) + HINT_TICKS ? devices.hint('rewind') : null;
  }

  private rumble({ events, car }: Viewpoint, { device = this.parts.devices }: Seat): void {
    for (const event of events) {
      if (event.kind === 'contact' && event.verdict.counted && event.contact.car === car) {
        device.rumble(event.deltaV / HARDEST_RUMBLE);
      }
    }
  }
}
