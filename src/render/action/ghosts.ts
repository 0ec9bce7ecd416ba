import { follow, locate, type LapPosition } from '../../../systems/model/lap-position';
import type { GhostMark } from '../../race/ghost/ghost';
import { SPRITES } from '../atlas/sprites';
import { laid, WHITE } from '../geometry/colour';
import type { Passes } from '../geometry/layers';
import { GLOWING } from '../geometry/quads';
import type { Route } from '../track/route';
import { Actor, DECK_MARGIN_METRES } from './actor';
import { drawBody } from './cars';

/** A ghost glows in its paint, but a white one in this, or it would be lost on snow. */
const AURA = 0x1f9dff;
const OPACITY = 0.5;
/** A ghost that has moved further in a frame was put there. */
const JUMP_METRES = 26;

/** A ghost is only a pose, so its place on the lap is tracked here, to know its level at a bridge. */
export class GhostPainter {
  private readonly known = new Map<string, { actor: Actor; position: LapPosition | null }>();

  constructor(private readonly route: Route) {}

  draw(passes: Passes, marks: readonly GhostMark[]): void {
    for (const mark of marks) {
      const actor = this.place(mark);
      const level = actor.onDeck ? passes.deckCars : passes.cars;
      const aura = actor.paint === WHITE ? AURA : actor.paint;
      level.picture(SPRITES.carShadow, actor, 5.8, 3.1, laid(aura, 0.45), GLOWING);
      drawBody(level, actor, OPACITY);
    }
  }

  private place(mark: GhostMark): Actor {
    const { route } = this;
    const { pose } = mark;
    const key = mark.model + mark.paint;
    const ghost = this.known.get(key) ?? { actor: new Actor(0, mark), position: null };
    this.known.set(key, ghost);
    const { actor } = ghost;
    const [x, y] = [pose.x - route.origin.x, pose.y - route.origin.y];
    if (route.circuit.bridges.length > 0) {
      const jumped = Math.hypot(x - actor.x, y - actor.y) > JUMP_METRES;
      if (!ghost.position || jumped) ghost.position = locate(route.circuit, pose);
      follow(route.circuit, ghost.position, pose.x, pose.y);
      actor.onDeck = route.onDeck(ghost.position.distance, DECK_MARGIN_METRES);
    }
    actor.stand(x, y, pose.heading);
    return actor;
  }
}
