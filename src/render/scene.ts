import type { Tuning } from '../../components/tuning';
import { ramp } from '../../systems/model/scalar';
import type { CameraMode, Overhead } from '../layout/camera';
import type { Viewport } from '../layout/viewport';
import type { GhostMark } from '../race/ghost/ghost';
import type { Viewpoint } from '../race/view/viewpoint';
import { Action } from './action';
import { Effects } from './action/effects';
import { Chunks, type Survey } from './chunks';
import { MOVING_PASSES, type Passes } from './geometry/layers';
import { View } from './geometry/view';
import { LOOKS, type Look } from './looks';
import type { CompiledCircuit } from '../circuit/compile';

export interface SceneFrame {
  /** Race time that passed in this frame; 0 while paused, and less while it runs backwards. */
  seconds: number;
  camera: CameraMode;
  /** Takes the camera's place, to show the land alone. */
  overhead?: Overhead;
  cameraTuning: Tuning['camera'];
  reducedMotion: boolean;
  ghosts: readonly GhostMark[];
  /** The tuning to draw a braking line for, if one is wanted. */
  brakingLine?: Tuning;
}

const DECK_FADE = 0.62;
/** More than any one frame advances a race, so it must be a seek. */
const SEEK_SECONDS = 0.5;
/** The scene's clock starts again before the GPU's floats grow coarse. */
const CLOCK_SECONDS = 3600;

/** Turns one view of a race into lists of quads. It knows nothing of the GPU, so it also runs under Node. */
export class Scene {
  readonly view = new View();
  /** Drives whatever sways, flickers or falls. */
  seconds = 0;
  surveyed: Survey = 'building';

  /** This view, and the further ones that its effects are made for. None in a further view. */
  private served: View[] = [];
  private readonly effects: Effects;
  private stage: { chunks: Chunks; action: Action } | null = null;
  /** What the camera last looked at, and how; null when it should cut. */
  private shot: { car: number; mode: CameraMode } | null = null;

  /** A further view of a race takes the land and the effects from the `first`. */
  constructor(
    private readonly passes: Passes,
    private readonly first?: Scene,
  ) {
    this.effects = first?.effects ?? new Effects();
  }

  get chunks(): number {
    return this.stage?.chunks.built ?? 0;
  }

  /** The land is kept from a race on the same circuit, which makes a restart instant. */
  show(viewpoint: Viewpoint, circuit: CompiledCircuit): Look {
    const { first = this } = this;
    this.served = [];
    first.served.push(this.view);
    const look = LOOKS[circuit.theme];
    const chunks =
      first.stage?.chunks.circuit === circuit ? first.stage.chunks : new Chunks(circuit);
    this.stage = { chunks, action: new Action(viewpoint, chunks.route, look, this.effects) };
    this.cut();
    return look;
  }

  /** The next frame is framed afresh, without easing. */
  cut(): void {
    this.shot = null;
  }

  /** Fills the passes for one frame, and says whether the fixed ones changed. */
  compose(frame: SceneFrame, viewport: Viewport, effectsShare: number, guided: boolean): boolean {
    if (!this.stage) return false;
    const { chunks, action } = this.stage;
    if (frame.overhead) return this.survey(chunks, frame.overhead, viewport);
    const { view, effects } = this;
    const seconds = Math.abs(frame.seconds) || 0;
    if (seconds > SEEK_SECONDS) {
      this.cut();
      effects.particles.clear();
    }
    action.place();
    this.film(action, frame, viewport, seconds);
    effects.share = effectsShare;
    // Going backwards, a car throws nothing up and leaves no marks.
    if (frame.seconds < 0) {
      if (!this.first) effects.particles.advance(seconds);
    } else if (seconds <= SEEK_SECONDS) {
      if (!this.first) action.advance(this.served, seconds);
      action.celebrate();
    }
    if (!frame.reducedMotion)
      this.seconds = (this.seconds + Math.min(seconds, SEEK_SECONDS)) % CLOCK_SECONDS;
    const { ghosts, brakingLine, reducedMotion } = frame;
    action.draw(this.passes, {
      view,
      seconds: this.seconds,
      pixelsPerMetre: action.viewpoint.camera.scale,
      ghosts,
      guided,
      brakingLine,
      reducedMotion,
    });
    if (guided && action.viewpoint.race.clock.tick < 0) chunks.buildAhead();
    return chunks.cover(view, this.passes);
  }

  private survey(chunks: Chunks, { x, y, scale }: Overhead, { width, height }: Viewport): boolean {
    const { view, passes } = this;
    const centre = { x: x - chunks.route.origin.x, y: y - chunks.route.origin.y };
    const size = { halfWidth: width / 2 / scale, halfHeight: height / 2 / scale };
    Object.assign(view, centre, size, { upX: 0, upY: 1, deckOpacity: 1, overcast: 0, wetness: 0 });
    Object.assign(view.eye, centre);
    for (const pass of MOVING_PASSES) passes[pass].clear();
    const shown = chunks.shownIn(passes);
    this.surveyed = chunks.survey(view, passes);
    return chunks.shownIn(passes) !== shown;
  }

  private film(
    { viewpoint, route, followed }: Action,
    frame: SceneFrame,
    viewport: Viewport,
    seconds: number,
  ): void {
    const { view } = this;
    const { camera, events } = viewpoint;
    const { chassis, circuit, conditions } = viewpoint.race;
    const { car, heading } = followed;
    for (const event of events) {
      if (event.kind !== 'contact' || event.contact.car !== car || frame.reducedMotion) continue;
      if (event.verdict.counted) camera.jolt(0.4 + 0.6 * ramp(event.deltaV, 4, 22));
    }
    const finite = (value: number): number => (Number.isFinite(value) ? value : 0);
    const subject = {
      x: followed.x + route.origin.x,
      y: followed.y + route.origin.y,
      heading,
      velocityX: finite(chassis.velocityX[car]),
      velocityY: finite(chassis.velocityY[car]),
      lapDistance: finite(chassis.lapDistance[car]),
    };
    // While paused nothing eases, so a change of view must cut to be seen.
    const eases = this.shot?.car === car && (seconds > 0 || this.shot.mode === frame.camera);
    camera.follow(
      { subject, road: circuit, viewport, mode: frame.camera, tuning: frame.cameraTuning },
      eases ? seconds : Infinity,
    );
    this.shot = { car, mode: frame.camera };

    view.x = camera.x - route.origin.x;
    view.y = camera.y - route.origin.y;
    view.upX = Math.cos(camera.angle);
    view.upY = Math.sin(camera.angle);
    view.halfWidth = viewport.width / 2 / camera.scale;
    view.halfHeight = viewport.height / 2 / camera.scale;
    view.eye.x = followed.x;
    view.eye.y = followed.y;
    view.deckOpacity = 1 - DECK_FADE * route.cover(subject.lapDistance);
    view.overcast = conditions.rain[car];
    view.wetness = conditions.wetness[car];
  }
}
