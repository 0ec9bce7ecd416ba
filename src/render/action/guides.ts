import { ramp } from '../../../systems/model/scalar';
import { hypot } from '../../../systems/model/trig';
import type { Viewpoint } from '../../race/view/viewpoint';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { laid, WHITE, YELLOW } from '../geometry/colour';
import type { Passes } from '../geometry/layers';
import { GLOWING, type Quads } from '../geometry/quads';
import type { View } from '../geometry/view';
import { GATE_POST } from '../track/fittings';
import type { Route } from '../track/route';
import type { Actor } from './actor';

const GATE_GREEN = 0x3ddc84;
const POINTER_PIXELS = 15;

/** Lights the posts of the followed car's next gate, and the line between them. */
export function lightGate(
  passes: Passes,
  { hud, race }: Viewpoint,
  route: Route,
  view: View,
  seconds: number,
): void {
  const gate = race.circuit.gates[hud.nextGate];
  if (!gate || hud.finished) return;
  const x = (gate.x1 + gate.x2) / 2 - route.origin.x;
  const y = (gate.y1 + gate.y2) / 2 - route.origin.y;
  const width = hypot(gate.x2 - gate.x1, gate.y2 - gate.y1);
  if (!view.sees(x, y, width)) return;
  const forwardX = (gate.x2 - gate.x1) / width;
  const forwardY = (gate.y2 - gate.y1) / width;
  const pulse = 0.8 + 0.2 * Math.sin(seconds * 6);
  const road = route.onDeck(gate.distance) ? passes.deckCars : passes.cars;
  const line = { x, y, z: 0, forwardX, forwardY };
  road.picture(PLAIN, line, width, 1.1, laid(GATE_GREEN, 0.16 * pulse), GLOWING);
  road.picture(PLAIN, line, width, 0.18, laid(GATE_GREEN, 0.75 * pulse), GLOWING);
  if (route.underDeck(gate.distance, 3)) return;
  for (let side = -1; side <= 1; side += 2) {
    const reach = side * (width / 2 + GATE_POST.behindMetres);
    const z = GATE_POST.heightMetres;
    const post = { x: x + forwardX * reach, y: y + forwardY * reach, z, forwardX, forwardY };
    passes.sky.picture(
      SPRITES.glow,
      post,
      5.5 * pulse,
      5.5 * pulse,
      laid(GATE_GREEN, 0.65),
      GLOWING,
    );
    passes.sky.picture(PLAIN, post, 0.65, 1.1, laid(0xe2ffec), GLOWING);
  }
}

/** A ring on the road round the followed car, which fades when it has the road to itself. */
export function ringCar(quads: Quads, followed: Actor, actors: readonly Actor[]): void {
  let nearest = Infinity;
  for (const { x, y, car } of actors) {
    if (car !== followed.car)
      nearest = Math.min(nearest, (x - followed.x) ** 2 + (y - followed.y) ** 2);
  }
  const crowding = ramp(Math.sqrt(nearest), 24, 12);
  if (crowding > 0)
    quads.picture(SPRITES.ring, followed, 6.2, 6.2, laid(YELLOW, 0.8 * crowding), GLOWING);
}

/** An arrowhead behind the followed car, the same size on any screen. */
export function pointAtCar(quads: Quads, followed: Actor, pixelsPerMetre: number): void {
  const size = Math.max(1.3, POINTER_PIXELS / pixelsPerMetre);
  quads.picture(SPRITES.pointer, followed.at(-3.1 - size / 3, 0), size, size, laid(WHITE), GLOWING);
}
