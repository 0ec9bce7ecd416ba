import { CAR_LENGTH_METRES, CAR_WIDTH_METRES, WHEELBASE_METRES } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { ContactEvent } from '../../../components/events';
import { INTENTS, type Intent } from '../../../components/rival';
import { isRival } from '../../../systems/model/drivers';
import { paintBarriers } from './circuit';
import { beside, drawnPose, INK, type Painter, type Point } from './pen';

/** A contact lasts a tick, which is too short to see. */
const CONTACT_TICKS = TICKS_PER_SECOND;
const MOST_CONTACTS = 150;
/** The length of an arrow, per m/s of impulse / mass, and per m/s² of force / mass. */
const METRES_PER_DELTA_V = 0.25;
const METRES_PER_ACCELERATION = 0.45;
const VELOCITY_SECONDS = 0.2;

const INTENT_COLOURS: Record<Intent, string> = {
  race: INK.paper,
  pass: INK.green,
  defend: INK.blue,
  avoid: INK.yellow,
  reverse: INK.violet,
  mistake: INK.red,
};

/** From `front` to `back` metres ahead of a pose, and `half` to each side. */
const box = (pose: Pose, front: number, back: number, half: number): Point[] => [
  beside(pose, front, half),
  beside(pose, back, half),
  beside(pose, back, -half),
  beside(pose, front, -half),
];

export function createBodyPainter(): Painter {
  let recent: {
    tick: number;
    contact: ContactEvent['contact'];
    deltaV: number;
    counted: boolean;
  }[] = [];
  return (pen, world, { alpha, events }) => {
    const { chassis, clock } = world;
    paintBarriers(pen, world.circuit);
    for (const car of world.cars) {
      const half = CAR_LENGTH_METRES / 2;
      const outline = box(drawnPose(world, car, alpha), half, -half, CAR_WIDTH_METRES / 2);
      pen.shape(outline, chassis.intangible[car] ? INK.blue : INK.green, 0.2);
    }
    for (const event of events) {
      if (event.kind !== 'contact') continue;
      const { contact, deltaV, verdict } = event;
      recent.push({ tick: clock.tick, contact, deltaV, counted: verdict.counted });
    }
    recent = recent
      .filter(({ tick }) => tick <= clock.tick && clock.tick - tick < CONTACT_TICKS)
      .slice(-MOST_CONTACTS);
    for (const { contact, deltaV, counted } of recent) {
      const { x, y, normalX, normalY } = contact;
      const length = 1.5 + deltaV * METRES_PER_DELTA_V;
      pen.arrow(
        [x, y],
        [x + normalX * length, y + normalY * length],
        counted ? INK.red : INK.yellow,
      );
    }
  };
}

export const paintRivals: Painter = (pen, world, { alpha }) => {
  const { rival } = world;
  for (const car of world.cars) {
    if (!isRival(world, car) || world.clock.tick < 0) continue;
    const pose = drawnPose(world, car, alpha);
    const { x, y } = pose;
    const intent = INTENTS[rival.intent[car]];
    const target: Point = [rival.targetX[car], rival.targetY[car]];
    pen.line([[x, y], target], INTENT_COLOURS[intent], 1.5);
    pen.ring(target, INTENT_COLOURS[intent]);
    pen.label(
      beside(pose, CAR_LENGTH_METRES / 2, 0),
      `${intent} · ${rival.targetSpeed[car].toFixed(0)} m/s`,
      INTENT_COLOURS[intent],
    );
  }
};

export const paintTyreForces: Painter = (pen, world, { alpha }) => {
  const { chassis } = world;
  for (const car of world.cars) {
    const pose = drawnPose(world, car, alpha);
    // A replay holds no masses, and no forces.
    const scale = METRES_PER_ACCELERATION / (chassis.massKg[car] || Infinity);
    const axle = WHEELBASE_METRES / 2;
    const [x, y] = beside(pose, axle, 0);
    const frontWheels = { x, y, heading: pose.heading + chassis.wheelAngle[car] };
    const rear = beside(pose, -axle, 0);
    const travel: Point = [
      pose.x + chassis.velocityX[car] * VELOCITY_SECONDS,
      pose.y + chassis.velocityY[car] * VELOCITY_SECONDS,
    ];
    pen.line([[pose.x, pose.y], travel], INK.paper, 1.5);
    pen.arrow(rear, beside(pose, chassis.driveForce[car] * scale - axle, 0), INK.green);
    pen.arrow([x, y], beside(frontWheels, 0, chassis.frontTyreForce[car] * scale), INK.blue);
    pen.arrow(rear, beside(pose, -axle, chassis.rearTyreForce[car] * scale), INK.orange);
  }
};

export const paintSlipstreams: Painter = (pen, world, { alpha }) => {
  const { chassis } = world;
  const { nearest, furthest, halfWidth, minSpeed } = world.tuning.slipstream;
  for (const car of world.cars) {
    const pose = drawnPose(world, car, alpha);
    if (chassis.forwardSpeed[car] > minSpeed && !chassis.intangible[car]) {
      pen.shape(box(pose, -nearest, -furthest, halfWidth), INK.blue, 0.1);
    }
    const tow = Math.round(100 * chassis.slipstream[car]);
    if (tow > 0) pen.label(beside(pose, -CAR_LENGTH_METRES, 0), `tow ${tow}%`, INK.blue);
  }
};
