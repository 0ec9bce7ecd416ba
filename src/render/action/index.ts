import type { Pose } from '../../../components/circuit';
import { follow, locate, type LapPosition } from '../../../systems/model/lap-position';
import type { Viewpoint } from '../../race/view/viewpoint';
import { SPRITES } from '../atlas/sprites';
import { laid } from '../geometry/colour';
import { MOVING_PASSES, type Passes } from '../geometry/layers';
import { GLOWING } from '../geometry/quads';
import type { View } from '../geometry/view';
import type { Look } from '../looks';
import type { Route } from '../track/route';
import { Actor, DECK_MARGIN_METRES } from './actor';
import { CarPainter, drawBody, drawShadow } from './cars';
import type { Effects } from './effects';
import { lightGate, pointAtCar, ringCar } from './guides';
import { drawSnowfall } from './snowfall';

const GHOST_PAINT = '#ffffff';
/** A pale car alone would be lost on snow. */
const GHOST_AURA = 0x1f9dff;
/** How much of a car shows: the ghost, one that touches nobody, and through whatever is overhead. */
const OPACITY = { ghost: 0.5, intangible: 0.55, overhung: 0.88 };
/** A car's lights and dust reach this far, so it counts as seen from further off. */
const PRESENCE_METRES = 26;

/** Lamplight and sparks have no level, so those of a car below a deck would show through it. */
const hidden = (actor: Actor, view: View): boolean => actor.underDeck && view.deckOpacity === 1;

export interface Moment {
  view: View;
  /** The scene's clock. */
  seconds: number;
  pixelsPerMetre: number;
  ghost: Pose | null;
  /** Whether to show the driver's aids. Behind the menus nobody is driving. */
  guided: boolean;
  reducedMotion: boolean;
}

/** Everything in one race that moves. */
export class Action {
  private readonly actors: Actor[];
  private readonly cars: CarPainter;
  private readonly ghost: Actor;
  private ghostPosition: LapPosition | null = null;

  constructor(
    readonly viewpoint: Viewpoint,
    readonly route: Route,
    private readonly look: Look,
    private readonly effects: Effects,
  ) {
    const { race, car } = viewpoint;
    this.actors = race.cars.map((car) => new Actor(car, race.entrants[car]));
    this.cars = new CarPainter(race, look.night);
    this.ghost = new Actor(0, { model: race.entrants[car].model, paint: GHOST_PAINT });
    effects.clear();
  }

  get followed(): Actor {
    return this.actorOf(this.viewpoint.car);
  }

  place(): void {
    const { race, alpha } = this.viewpoint;
    for (const actor of this.actors) actor.follow(race, this.route, alpha);
  }

  advance(view: View, seconds: number): void {
    const { effects, look, route } = this;
    const { race, events, car } = this.viewpoint;
    effects.particles.advance(seconds);
    for (const actor of this.actors) {
      if (!race.chassis.invalid[actor.car])
        effects.drive(race, look, actor, seconds, view.sees(actor.x, actor.y, PRESENCE_METRES));
    }
    for (const event of events) {
      if (event.kind === 'finish' && event.car === car)
        effects.celebrate(race, look, this.followed);
      if (event.kind !== 'contact') continue;
      const place = { x: event.contact.x - route.origin.x, y: event.contact.y - route.origin.y };
      const actor = this.actorOf(event.contact.car);
      if (view.sees(place.x, place.y, 5) && !hidden(actor, view))
        effects.touch(race, actor, event, place);
    }
  }

  draw(
    passes: Passes,
    { view, seconds, pixelsPerMetre, ghost, guided, reducedMotion }: Moment,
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
    effects.particles.draw(view, passes);
    if (guided) ringCar(followed.onDeck ? deck : ground, followed, seen);
    for (const actor of seen) drawShadow(actor.onDeck ? deck : ground, actor, opacityOf(actor));
    this.drawGhost(passes, ghost);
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
    if (look.snowy && !reducedMotion) drawSnowfall(sky, view, seconds, effects.share);
  }

  private actorOf(car: number): Actor {
    return this.actors.find((actor) => actor.car === car) ?? this.actors[0];
  }

  /** A ghost is only a pose, so its place on the lap is tracked here, to know its level at a bridge. */
  private drawGhost(passes: Passes, pose: Pose | null): void {
    if (!pose) {
      this.ghostPosition = null;
      return;
    }
    const { ghost, route } = this;
    const [x, y] = [pose.x - route.origin.x, pose.y - route.origin.y];
    if (route.circuit.bridges.length > 0) {
      const jumped = Math.hypot(x - ghost.x, y - ghost.y) > PRESENCE_METRES;
      if (!this.ghostPosition || jumped) this.ghostPosition = locate(route.circuit, pose);
      follow(route.circuit, this.ghostPosition, pose.x, pose.y);
      ghost.onDeck = route.onDeck(this.ghostPosition.distance, DECK_MARGIN_METRES);
    }
    ghost.stand(x, y, pose.heading);
    const level = ghost.onDeck ? passes.deckCars : passes.cars;
    level.picture(SPRITES.carShadow, ghost, 5.8, 3.1, laid(GHOST_AURA, 0.45), GLOWING);
    drawBody(level, ghost, OPACITY.ghost);
  }
}
