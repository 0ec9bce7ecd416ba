import { TICKS_PER_SECOND, TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import type { GameAudio } from '../audio';
import type { CameraMode } from '../layout/camera';
import { layoutScreen, type ScreenLayout } from '../layout/screen';
import type { Viewport } from '../layout/viewport';
import type { Devices } from '../platform/input';
import type { Saves } from '../platform/storage/saves';
import type { Race } from '../race/race';
import type { HudFrame } from '../render/hud';
import type { Quality, Stage } from '../render/stage';
import { QualityGovernor } from './quality';
import type { Show } from './show';

/** A newcomer is shown the controls until this long after GO. */
const HINT_TICKS = 5 * TICKS_PER_SECOND;
/** The impulse / mass, in m/s, that shakes a device hardest. */
const HARDEST_RUMBLE = 20;

/** Puts a show on the screen, the speakers and the rumble motors, as the settings ask. */
export class Presenter {
  private readonly calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
  /** Kept, because asking the query is too slow for every frame. */
  private calmSystem = this.calmQuery.matches;
  private readonly governor = new QualityGovernor();
  private screen: ScreenLayout | null = null;
  private race: Race | null = null;
  /** A race that is only watched has no pads. */
  private watching = false;
  /** The race time of the last picture. */
  private drawnSeconds = 0;

  constructor(
    private readonly stage: Stage,
    private readonly audio: GameAudio,
    private readonly devices: Devices,
    private readonly saves: Saves,
    private viewport: Viewport,
  ) {
    this.calmQuery.addEventListener('change', ({ matches }) => (this.calmSystem = matches));
    this.resize(viewport);
  }

  get layout(): ScreenLayout {
    const { touch, expandedHud } = this.saves.profile.settings;
    const options = {
      touch: this.devices.padsShown && !this.watching ? touch : null,
      expanded: expandedHud,
    };
    return (this.screen ??= layoutScreen(this.viewport, options));
  }

  get reducedMotion(): boolean {
    const { reducedMotion } = this.saves.profile.settings;
    return reducedMotion === 'auto' ? this.calmSystem : reducedMotion === 'on';
  }

  get camera(): CameraMode {
    const { camera } = this.saves.profile.settings;
    if (camera !== 'auto') return camera;
    return this.reducedMotion ? 'north-up' : 'chase';
  }

  get quality(): Quality {
    const { quality } = this.saves.profile.settings;
    return quality === 'auto' ? this.governor.quality : quality;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.stage.resize(viewport);
    this.screen = null;
  }

  /** Call when the settings or the device in use have changed. */
  refresh(): void {
    const { musicVolume, effectsVolume } = this.saves.profile.settings;
    this.audio.setVolumes({ music: musicVolume, effects: effectsVolume });
    this.stage.setQuality(this.quality);
    this.screen = null;
  }

  /** Fits automatic quality to the frame rate. Call it before drawing: a change wipes the canvas. */
  govern(frameSeconds: number, paced: boolean): void {
    if (this.saves.profile.settings.quality !== 'auto') return;
    this.governor.observe(frameSeconds, paced);
    this.stage.setQuality(this.quality);
  }

  /** Call before the race's events are emptied. */
  present(show: Show, frameSeconds: number, withHud: boolean): void {
    const { stage, audio } = this;
    const { race, alpha } = show.clock;
    const { world } = race;
    const raceSeconds = (world.clock.tick + alpha) * TICK_SECONDS;
    if (race !== this.race) {
      this.race = race;
      this.drawnSeconds = raceSeconds;
      const watching = show.role === 'replay' || show.role === 'scenario';
      if (watching !== this.watching) this.screen = null;
      this.watching = watching;
      stage.show(race);
      audio.show(show.role === 'backdrop' ? null : race);
    }
    stage.draw({
      alpha,
      seconds: Math.max(0, raceSeconds - this.drawnSeconds),
      camera: this.camera,
      reducedMotion: this.reducedMotion,
      ghost: show.ghost?.pose ?? null,
      hud: withHud ? this.hudFrame(show) : null,
    });
    this.drawnSeconds = raceSeconds;
    if (show.role !== 'backdrop') audio.update(frameSeconds, stage.camera.angle);
    if (show.role === 'played') this.rumble(world);
  }

  private hudFrame(show: Show): HudFrame {
    const { devices } = this;
    const { settings, totals } = this.saves.profile;
    const { world, setup } = show.clock.race;
    const driven = show.role === 'played' && setup.cars[0].driver.kind === 'human';
    const hinting = driven && totals.finishes === 0 && world.clock.tick < HINT_TICKS;
    return {
      layout: this.layout,
      units: settings.units,
      pressed: devices.pressed,
      restartHold: devices.restartHold,
      steer: devices.steer,
      objective: show.objective ?? null,
      hint: hinting ? devices.hint() : null,
      recoverHint: driven ? devices.hint('recover') : '',
      badge: show.badge ?? null,
      ghost: show.ghost?.pose ?? null,
      ghostDelta: show.ghost?.delta ?? null,
      reducedMotion: this.reducedMotion,
    };
  }

  private rumble({ events, cars }: RaceWorld): void {
    for (const event of events) {
      if (event.kind === 'contact' && event.verdict.counted && event.contact.car === cars[0]) {
        this.devices.rumble(event.deltaV / HARDEST_RUMBLE);
      }
    }
  }
}
