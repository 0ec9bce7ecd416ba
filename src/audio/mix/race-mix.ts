import { approach, lerp } from '../../../systems/model/scalar';
import type { Viewpoint } from '../../race/view/viewpoint';
import { tone, type Tone } from '../sounds';
import { Impacts } from './impacts';
import { Listener } from './listener';
import { Motor } from './motor';
import { OwnEngine } from './own-engine';
import { Refill } from './refill';
import { RivalEngines } from './rival-engines';
import { Road } from './road';
import { signalFor } from './signals';
import { Weather } from './weather';

export const MENU_MUSIC_GAIN = 0.8;
const RACE_MUSIC_GAIN = 0.42;
const SIGNAL_GAIN = 0.6;
/** After the finish the race fades and the music comes up, for the results. */
const FADE_SECONDS = 1.6;
/** A race that has not ticked for this long is being held still, as in a paused replay. */
const HELD_SECONDS = 0.3;

/** What the speakers need to know of a race. */
export type Mix = Pick<RaceMix, 'loops' | 'cues' | 'sounding' | 'musicGain' | 'update'>;

/** Decides what a race sounds like from one view. It only reads, and knows nothing of the browser. */
export class RaceMix {
  /** Always the same Tones, changed in place. */
  readonly loops: readonly Tone[];
  /** The sounds to start now. */
  readonly cues: Tone[] = [];

  private readonly motors: Motor[];
  private readonly listener: Listener;
  private readonly engine = new OwnEngine();
  private readonly rivals: RivalEngines;
  private readonly road: Road;
  private readonly weather: Weather;
  private readonly refill: Refill;
  private readonly impacts: Impacts;
  private followed: Motor | null = null;
  private level = 1;
  private tick = NaN;
  private heldSeconds = 0;
  private resumeCount: number | null = null;

  constructor(
    private readonly viewpoint: Viewpoint,
    private readonly hearsRivals = true,
  ) {
    const { race } = viewpoint;
    this.motors = race.cars.map((car) => new Motor(race, car));
    this.listener = new Listener(viewpoint);
    this.rivals = new RivalEngines(race, this.listener, this.motors);
    this.road = new Road(race);
    this.weather = new Weather(race);
    this.refill = new Refill(race);
    this.impacts = new Impacts(this.listener);
    this.loops = [
      ...this.engine.loops,
      ...this.road.loops,
      ...this.rivals.loops,
      this.impacts.scrape,
      ...this.weather.loops,
    ];
  }

  /** False once the followed car has finished and the race has faded, and while it is held still. */
  get sounding(): boolean {
    return this.level > 0 && this.heldSeconds < HELD_SECONDS;
  }

  get musicGain(): number {
    return lerp(MENU_MUSIC_GAIN, RACE_MUSIC_GAIN, this.level);
  }

  update(seconds: number): void {
    const { cues } = this;
    const { race, car, events, camera } = this.viewpoint;
    const { resumeCount } = this.viewpoint.hud;
    cues.length = 0;
    this.level = approach(this.level, 1 - race.checkpoint.finished[car], seconds / FADE_SECONDS);
    const held = race.clock.tick === this.tick && resumeCount === null;
    this.heldSeconds = held ? this.heldSeconds + seconds : 0;
    this.tick = race.clock.tick;
    this.listener.face(camera.angle);

    const signal = signalFor(events, car);
    if (signal) cues.push(tone(signal, SIGNAL_GAIN));
    if (resumeCount !== null && resumeCount !== this.resumeCount) {
      cues.push(tone('light', SIGNAL_GAIN / 2));
    }
    this.resumeCount = resumeCount;

    if (this.followed?.car !== car) {
      this.followed = this.motors[race.cars.indexOf(car)];
      this.followed.catchUp();
    }
    this.followed.step(seconds);
    // Once it has finished, the field is simulated faster than anyone could listen.
    const live = race.checkpoint.finished[car] ? [] : cues;
    this.engine.update(this.followed, this.level, seconds, live);
    this.road.update(car, this.level, seconds, live);
    this.weather.update(car, this.level, seconds);
    this.refill.update(car, this.level, live);
    this.impacts.update(events, this.level, seconds, live);
    if (this.hearsRivals) this.rivals.update(this.level, seconds);
  }
}
