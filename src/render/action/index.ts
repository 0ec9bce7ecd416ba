import type { GhostMark } from '../../race/ghost/ghost';
import type { Tuning } from '../../../components/tuning';
import type { Viewpoint } from '../../race/view/viewpoint';
import { MOVING_PASSES, type Passes } from '../geometry/layers';
import type { View } from '../geometry/view';
import type { Look } from '../looks';
import type { Route } from '../track/route';
import { Actor } from './actor';
import { BrakingLine } from './braking-line';
import { CarPainter, drawBody, drawShadow } from './cars';
import type { Effects } from './effects';
import { GhostPainter } from './ghosts';
import { lightGate, pointAtCar, ringCar } from './guides';
import { drawRain, drawSpray } from './rain';
import { drawSnowfall } from './snowfall';

/** How much of a car shows: one that touches nobody, and through whatever is overhead. */
const OPACITY = { intangible: 0.55, overhung: 0.88 };
/** A car's lights and dust reach this far, so it counts as seen from further off. */
const PRESENCE_METRES = 26;

/** Lamplight and sparks have no level, so those of a car below a deck would show through it. */
const hidden = (actor: Actor, view: View): boolean => actor.underDeck && view.deckOpacity === 1;

export interface Moment {
  view: View;
  /** The scene's clock. */
  seconds: number;
  pixelsPerMetre: number;
  ghosts: readonly GhostMark[];
  /** Whether to show the driver's aids. Behind the menus nobody is driving. */
  guided: boolean;
  /** The tuning to draw a braking line for, if one is wanted. */
  brakingLine?: Tuning;
  reducedMotion: boolean;
}

/** Everything in one race that moves. */
export class Action {
  private readonly actors: Actor[];
  private readonly cars: CarPainter;
  private readonly ghosts: GhostPainter;
  private line: BrakingLine | null = null;

  constructor(
    readonly viewpoint: Viewpoint,
    readonly route: Route,
    private readonly look: Look,
    private readonly effects: Effects,
  ) {
    const { race } = viewpoint;
    this.actors = race.cars.map((car) => new Actor(car, race.entrants[car]));
    this.cars = new CarPainter(race, look.night);
    this.ghosts = new GhostPainter(route);
    effects.clear();
  }

  get followed(): Actor {
    return this.actorOf(this.viewpoint.car);
  }

  place(): void {
    const { race, alpha } = this.viewpoint;
    for (const actor of this.actors) actor.follow(race, this.route, alpha);
  }

  advance(views: readonly View[], seconds: number): void {
    const { effects, look, route } = this;
    const { race, events } = this.viewpoint;
    effects.particles.advance(seconds);
    for (const actor of this.actors) {
      if (race.chassis.invalid[actor.car]) continue;
      const seen = views.some((view) => view.sees(actor.x, actor.y, PRESENCE_METRES));
      effects.drive(race, look, actor, seconds, seen);
    }
    for (const event of events) {
      if (event.kind !== 'contact') continue;
      const place = { x: event.contact.x - route.origin.x, y: event.contact.y - route.origin.y };
      const actor = this.actorOf(event.contact.car);
      if (views.some((view) => view.sees(place.x, place.y, 5) && !hidden(actor, view)))
        effects.touch(race, actor, event, place);
    }
  }

  /** If the followed car has just finished. */
  celebrate(): void {
    const { race, events, car } = this.viewpoint;
    if (events.some((event) => event.kind === 'finish' && event.car === car))
      this.effects.celebrate(race, this.look, this.followed);
  }

  draw(
    passes: Passes,
    { view, seconds, pixelsPerMetre, ghosts, guided, brakingLine, reducedMotion }: Moment,
  ): void {
    const { effects, followed, look, viewpoint } = this;
    const { race } = viewpoint;
    const { cars: ground, deckCars: deck, sky } = passes;
    const seen = this.actors.filter(({ x, y }) => view.sees(x, y, 8));
    const opacityOf = (actor: Actor): number =>
      race.chassis.intangible[actor.car] && !(actor === followed && viewpoint.hud.finished)
        ? OPACITY.intangible
        : 1;
    for (const pass of MOVING_PASSES) passes[pass].clear();
    this.cars.seconds = seconds;

    effects.marks.draw(view, ground, deck);
    if (guided) lightGate(passes, viewpoint, this.route, view, seconds);
    if (guided && brakingLine) this.drawBrakingLine(passes, view, brakingLine);
    effects.particles.draw(view, passes);
    const falling = race.conditions.rain[followed.car];
    if (!look.snowy && !reducedMotion)
      drawRain(ground, sky, view, seconds, effects.share * falling);
    for (const actor of seen)
      drawSpray(actor.onDeck ? deck : ground, race, actor, seconds, effects.share);
    if (guided) ringCar(followed.onDeck ? deck : ground, followed, seen);
    for (const actor of seen) drawShadow(actor.onDeck ? deck : ground, actor, opacityOf(actor));
    this.ghosts.draw(passes, ghosts);
    for (const actor of seen) this.cars.draw(actor.onDeck ? deck : ground, actor, opacityOf(actor));

    this.cars.streaks(followed.onDeck ? deck : ground, followed);

    if (look.night) {
      for (const actor of this.actors) {
        if (!hidden(actor, view) && view.sees(actor.x, actor.y, PRESENCE_METRES))
          this.cars.shine(passes.beams, actor, actor === followed ? 1 : 0.6);
      }
    }
    if (this.route.overhung(race.chassis.lapDistance[followed.car]))
      drawBody(sky, followed, OPACITY.overhung);
    if (guided && !race.nitro.burning[followed.car]) pointAtCar(sky, followed, pixelsPerMetre);
    if (look.snowy && !reducedMotion) drawSnowfall(sky, view, seconds, effects.share, falling);
  }

  private drawBrakingLine(passes: Passes, view: View, tuning: Tuning): void {
    const { race, car, hud } = this.viewpoint;
    if (hud.finished) return;
    if (this.line?.car !== car || this.line.tuning !== tuning)
      this.line = new BrakingLine(race, car, tuning);
    this.line.draw(passes, this.route, view);
  }

  private actorOf(car: number): Actor {
    return this.actors.find((actor) => actor.car === car) ?? this.actors[0];
  }
}
