import { WHEELBASE_METRES } from '../../../components/cars';
import { SURFACES, type Surface } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { ContactEvent } from '../../../components/events';
import { STORE_SIZE } from '../../../components/store';
import { createRandom } from '../../../systems/model/random';
import { ramp } from '../../../systems/model/scalar';
import { hypot } from '../../../systems/model/trig';
import { earnsNitro } from '../../race/view/earning';
import type { RaceView } from '../../race/view/race-view';
import { laid, mix, WHITE, YELLOW, type Rgb } from '../geometry/colour';
import type { Point } from '../geometry/view';
import type { Look } from '../looks';
import { surfaceColours } from '../track/road';
import type { Actor } from './actor';
import { DAMAGE_STAGES } from './cars';
import { Particles, type Source } from './particles';
import { LONGEST_MARK_METRES, SkidMarks } from './skid-marks';

const TRACK_HALF_METRES = 0.82;
const MARK_METRES = 1.5;
const SPARK_COLOURS = [0xfffbe0, 0xffc21f, 0xff7a1a];
/** Puffs a second from one wheel at its worst. */
const CLOUD_RATE = 30;
/** Sparks a second from one wheel, while the car earns nitro. */
const REFILL_RATE = 30;

/** How fast a wheel throws its cloud backwards, m/s. */
const FLING = 3;

/** Where a rear wheel last left a mark, and in what colour; 0 for none. */
interface Trail extends Point {
  colour: number;
}

/** How hard a car's tyres are scrubbing, from 0 to 1: in a slide, under braking or off the line. */
function scrub({ chassis, controls, clock }: RaceView, car: number): number {
  const speed = chassis.forwardSpeed[car];
  const sideways = Math.abs(Math.sin(chassis.slip[car]));
  const sliding =
    Math.max(ramp(sideways, 0.11, 0.3), chassis.drift[car]) * ramp(chassis.speed[car], 3, 9);
  const braking = 0.4 * ramp(controls.brake[car], 0.8, 1) * ramp(speed, 10, 20);
  const launching =
    clock.tick > 0 && clock.tick < TICKS_PER_SECOND
      ? 0.7 * controls.throttle[car] * ramp(speed, 8, 3)
      : 0;
  return Math.max(sliding, braking, launching) || 0;
}

/** Turns what the cars are doing into marks and particles. Its randomness is its own. */
export class Effects {
  readonly marks = new SkidMarks();
  private readonly random = createRandom(1);
  readonly particles = new Particles(this.random);
  /** Share of the particles that are made. */
  share = 1;

  private readonly trails: Trail[] = Array.from({ length: 2 * STORE_SIZE }, () => ({
    x: 0,
    y: 0,
    colour: 0,
  }));
  private readonly source: Source = { x: 0, y: 0, velocityX: 0, velocityY: 0, onDeck: false };

  clear(): void {
    this.marks.clear();
    this.particles.clear();
    for (const trail of this.trails) trail.colour = 0;
  }

  /** Marks are laid everywhere, to be found on the next lap; particles only where they are `seen`. */
  drive(race: RaceView, look: Look, actor: Actor, seconds: number, seen: boolean): void {
    const { chassis, damage } = race;
    const { car } = actor;
    const surface = SURFACES[chassis.surface[car]];
    const paved =
      surface === 'asphalt' || surface === 'kerb' || (surface === 'grass' && look.night);
    const scrubbing = scrub(race, car);
    const churning = paved
      ? scrubbing
      : ramp(chassis.speed[car], 2, 22) * (chassis.offRoad[car] ? 1 : 0.7 + 0.3 * scrubbing);
    // Water leaves little smoke, dust or rubber. Fresh snow flies as well as old.
    const dryness = look.snowy && !paved ? 1 : 1 - 0.75 * race.conditions.wetness[car];
    const depth = paved || !chassis.offRoad[car] ? 0.62 * scrubbing * dryness : 0.45;
    const colour = depth > 0.03 ? laid(surfaceColours(look, surface).marks, depth) : 0;
    const earning = earnsNitro(race, car);
    for (let wheel = 0; wheel < 2; wheel++) {
      const place = actor.at(-WHEELBASE_METRES / 2, (2 * wheel - 1) * TRACK_HALF_METRES);
      this.mark(this.trails[2 * car + wheel], place, colour, actor.onDeck);
      if (!seen) continue;
      if (earning) this.sparkle(race, actor, place, seconds);
      if (churning === 0) continue;
      for (let n = this.howMany(CLOUD_RATE * churning * dryness * seconds); n > 0; n--) {
        const source = this.from(race, actor, place, 0.3, seconds);
        source.velocityX -= FLING * actor.forwardX;
        source.velocityY -= FLING * actor.forwardY;
        if (paved) this.particles.emit('smoke', source, 0xeef0f4, 2.4, churning);
        else this.throwUp(source, look, surface, churning);
      }
    }
    if (seen && damage.amount[car] >= DAMAGE_STAGES[2]) {
      for (let n = this.howMany(48 * seconds); n > 0; n--) {
        const source = this.from(race, actor, actor.at(1.1, 0), 0.6, seconds);
        this.particles.emit('soot', source, mix(0x1b1c23, 0xb4b7c2, this.random()), 3);
      }
    }
  }

  /** Sparks for any rub, and for a counted hit a flash and a shower of bodywork. */
  touch(race: RaceView, actor: Actor, event: ContactEvent, place: Point): void {
    const { contact, deltaV, verdict } = event;
    const source = this.from(race, actor, place, 0.65, 0);
    source.velocityX += 3 * contact.normalX;
    source.velocityY += 3 * contact.normalY;
    const sparks = 0.9 * ramp(contact.slideSpeed, 2, 20) + 44 * ramp(deltaV, 1, 10);
    for (let n = this.howMany(sparks); n > 0; n--) {
      this.particles.emit(
        'spark',
        source,
        SPARK_COLOURS[n % SPARK_COLOURS.length],
        9 + 1.5 * Math.min(deltaV, 12),
      );
    }
    if (!verdict.counted) return;
    this.particles.emit('flash', source, 0xffe9a8, 0);
    for (let n = this.howMany(12); n > 0; n--) {
      this.particles.emit('shard', source, n % 3 ? actor.paint : 0x20232c, 12);
      if (n % 2) this.particles.emit('smoke', source, 0xd9dbe0, 6);
    }
  }

  celebrate(race: RaceView, look: Look, actor: Actor): void {
    const colours: Rgb[] = [...look.accents, WHITE, YELLOW];
    for (let n = this.howMany(150); n > 0; n--) {
      const source = this.from(race, actor, actor.at(8, n % 2 ? 6 : -6), 0.9, 0);
      this.particles.emit('confetti', source, colours[n % colours.length], 18);
    }
  }

  /** Nitro being earned, in the colours of its flame. */
  private sparkle(race: RaceView, actor: Actor, wheel: Point, seconds: number): void {
    for (let n = this.howMany(REFILL_RATE * seconds); n > 0; n--) {
      const source = this.from(race, actor, wheel, 0.6, seconds);
      this.particles.emit('spark', source, this.random() < 0.6 ? 0x1f8bff : 0xa5ecff, 7);
    }
  }

  private throwUp(source: Source, look: Look, surface: Surface, strength: number): void {
    const { ground, marks } = surfaceColours(look, surface);
    const cloud = surface === 'snow' ? WHITE : mix(ground, 0xfff0d8, 0.6);
    this.particles.emit(
      'dust',
      source,
      surface === 'grass' && look.snowy ? 0xc6d5ee : cloud,
      2,
      0.4 + 0.6 * strength,
    );
    this.particles.emit('grit', source, surface === 'snow' ? WHITE : marks, 5);
  }

  private mark(trail: Trail, place: Point, colour: number, onDeck: boolean): void {
    if (colour === 0 && trail.colour === 0) {
      trail.x = place.x;
      trail.y = place.y;
      return;
    }
    const metres = hypot(place.x - trail.x, place.y - trail.y);
    if (metres < MARK_METRES) return;
    // Anything longer is a recovery or a seek, not a skid.
    if (metres < LONGEST_MARK_METRES) this.marks.add(trail, place, trail.colour, colour, onDeck);
    trail.x = place.x;
    trail.y = place.y;
    trail.colour = colour;
  }

  /** Rounds up or down at random, so that a low rate still gives its share. */
  private howMany(expected: number): number {
    return Math.floor(expected * this.share + this.random());
  }

  /** Somewhere on the path of the last `seconds`, so that a slow frame leaves no gaps in a trail. */
  private from(
    { chassis }: RaceView,
    { car, onDeck }: Actor,
    place: Point,
    carried: number,
    seconds: number,
  ): Source {
    const { source } = this;
    const ago = seconds * this.random();
    source.x = place.x - chassis.velocityX[car] * ago;
    source.y = place.y - chassis.velocityY[car] * ago;
    source.velocityX = chassis.velocityX[car] * carried;
    source.velocityY = chassis.velocityY[car] * carried;
    source.onDeck = onDeck;
    return source;
  }
}
