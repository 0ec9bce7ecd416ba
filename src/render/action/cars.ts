import { CAR_LENGTH_METRES, CAR_WIDTH_METRES, WHEELBASE_METRES } from '../../../components/cars';
import { earnsNitro } from '../../race/view/earning';
import type { RaceView } from '../../race/view/race-view';
import { SPRITES } from '../atlas/sprites';
import { added, laid, WHITE } from '../geometry/colour';
import { finish, GLOWING, MATT, type Quads } from '../geometry/quads';
import { SHADOW_X, SHADOW_Y } from '../looks';
import type { Actor } from './actor';

/** The damage at which each stage of dents shows. The last one smokes. */
export const DAMAGE_STAGES = [0.025, 0.2, 0.4] as const;

const SIDES = [-1, 1];
const NOSE = CAR_LENGTH_METRES / 2;
const ROOF_METRES = 0.7;
/** The true angle at speed is a few degrees, which nobody would see. */
const STEERING_EMPHASIS = 1.7;
/** Paint keeps much of its colour in shadow and at night, so that the cars always stand out. */
const DAY_PAINT = finish({ glow: 0.35 });
const NIGHT_PAINT = finish({ glow: 0.62 });
const HEADLIGHT = 0xfff0c8;
const BEAM = 0xfff0d0;
const TAIL_LIGHT = 0xff2418;
const NITRO_BLUE = 0x3c9dff;

export function drawShadow(quads: Quads, actor: Actor, opacity: number): void {
  const place = actor.at(0, 0);
  quads.picture(SPRITES.carShadow, place, 5.1, 2.5, laid(0x0c1024, 0.3 * opacity));
  place.x += ROOF_METRES * SHADOW_X;
  place.y += ROOF_METRES * SHADOW_Y;
  quads.picture(SPRITES.carShadow, place, 5, 2.4, laid(0x0c1024, 0.42 * opacity));
}

export function drawBody(quads: Quads, actor: Actor, opacity: number, style = GLOWING): void {
  const { base, paint, stripe } = actor.sprites;
  quads.picture(base, actor, CAR_LENGTH_METRES, CAR_WIDTH_METRES, laid(WHITE, opacity), style);
  quads.picture(
    paint,
    actor,
    CAR_LENGTH_METRES,
    CAR_WIDTH_METRES,
    added(actor.paint, opacity),
    style,
  );
  quads.picture(
    stripe,
    actor,
    CAR_LENGTH_METRES,
    CAR_WIDTH_METRES,
    added(actor.stripe, opacity),
    style,
  );
}

/** Draws whole cars, with their lamps, flames and wakes. */
export class CarPainter {
  /** The scene's clock, which makes flames flicker and streaks flow. */
  seconds = 0;

  constructor(
    private readonly race: RaceView,
    private readonly night: boolean,
  ) {}

  draw(quads: Quads, actor: Actor, opacity: number): void {
    const { chassis, damage, nitro } = this.race;
    const { car } = actor;
    const style = this.night ? NIGHT_PAINT : DAY_PAINT;
    const steer = Math.max(-0.6, Math.min(0.6, chassis.wheelAngle[car] * STEERING_EMPHASIS)) || 0;
    if (this.night)
      quads.picture(
        SPRITES.beam,
        actor.at(NOSE + 5.2, 0),
        11,
        7,
        added(BEAM, 0.16 * opacity),
        GLOWING,
      );
    if (nitro.burning[car]) this.flames(quads, actor);
    else if (earnsNitro(this.race, car))
      quads.picture(SPRITES.glow, actor.at(-1, 0), 9, 6, laid(NITRO_BLUE, 0.85), GLOWING);
    for (const side of SIDES) {
      quads.picture(
        SPRITES.wheel,
        actor.at(WHEELBASE_METRES / 2, side * 0.88, steer),
        0.76,
        0.36,
        laid(WHITE, opacity),
        MATT,
      );
    }
    drawBody(quads, actor, opacity, style);
    const stage = DAMAGE_STAGES.findLastIndex((least) => damage.amount[car] >= least);
    if (stage >= 0)
      quads.picture(
        SPRITES.dents[stage],
        actor,
        CAR_LENGTH_METRES,
        CAR_WIDTH_METRES,
        laid(WHITE, opacity),
        style,
      );
    this.lamps(quads, actor, opacity);
  }

  /** What a car's lamps throw on the road at night. */
  shine(beams: Quads, actor: Actor, strength: number): void {
    // Laid as well as added, so that a pack's beams level off at a warm white instead of burning out.
    for (const colour of [laid(BEAM, 0.6 * strength), added(BEAM, strength)])
      beams.picture(SPRITES.beam, actor.at(NOSE + 10.6, 0), 22, 17, colour);
    beams.picture(
      SPRITES.glow,
      actor.at(-NOSE - 1, 0),
      7,
      5.5,
      added(TAIL_LIGHT, this.braking(actor) ? 1 : 0.35),
    );
    if (this.race.nitro.burning[actor.car])
      beams.picture(SPRITES.glow, actor.at(-NOSE - 2, 0), 13, 9, added(NITRO_BLUE));
  }

  private braking({ car }: Actor): boolean {
    return this.race.controls.brake[car] > 0.1 || this.race.controls.handbrake[car] === 1;
  }

  private lamps(quads: Quads, actor: Actor, opacity: number): void {
    const braking = this.braking(actor);
    if (!braking && !this.night) return;
    for (const side of SIDES) {
      const tail = actor.at(0.17 - NOSE, side * 0.54);
      const glare = braking ? 1.7 : 0.9;
      quads.picture(SPRITES.glow, tail, glare, glare, laid(TAIL_LIGHT, 0.75 * opacity), GLOWING);
      if (braking) quads.picture(SPRITES.disc, tail, 0.26, 0.5, laid(0xffc4b0, opacity), GLOWING);
      if (this.night)
        quads.picture(
          SPRITES.glow,
          actor.at(NOSE - 0.2, side * 0.56),
          0.9,
          0.7,
          added(HEADLIGHT, 0.9 * opacity),
          GLOWING,
        );
    }
  }

  private flames(quads: Quads, actor: Actor): void {
    quads.picture(SPRITES.glow, actor.at(-NOSE - 1, 0), 6, 3.4, added(NITRO_BLUE, 0.4), GLOWING);
    for (const side of SIDES) {
      const length = 3.8 + 0.7 * Math.sin(this.seconds * 47 + side * 2 + actor.car);
      quads.picture(
        SPRITES.flame,
        actor.at(0.2 - NOSE - length / 2, side * 0.36),
        length,
        0.95,
        laid(WHITE),
        GLOWING,
      );
    }
  }

  /** The air of a slipstream. */
  streaks(quads: Quads, actor: Actor): void {
    const tow = this.race.chassis.slipstream[actor.car];
    if (!(tow > 0)) return;
    for (let i = 0; i < 8; i++) {
      const age = (this.seconds * 2.4 + i * 0.382) % 1;
      const across = (i % 2 ? 1 : -1) * (0.9 + 0.2 * (i >> 1) + 0.6 * age);
      const alpha = Math.sin(age * Math.PI) * (0.3 + 0.45 * tow);
      quads.picture(
        SPRITES.disc,
        actor.at(7 - 12 * age, across),
        3.6,
        0.13,
        laid(0xdff2ff, alpha),
        GLOWING,
      );
    }
  }
}
