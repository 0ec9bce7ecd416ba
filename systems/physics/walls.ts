import Matter from 'matter-js';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { wallFace } from '../model/barriers';
import { reachAlong, sampleAt } from '../model/lap-position';
import { clamp, wrap } from '../model/scalar';
import { atan2, hypot } from '../model/trig';
import { CAR_RADIUS_METRES } from './car-body';
import type { TaggedBody } from './matter-types';
import { UNITS_PER_METRE } from './matter-units';

/** Only the broad phase sees a wall's thickness. */
const THICKNESS_METRES = 1;
const SHORTEST_WALL_METRES = 1e-4;

/** A survey lists the walls this near, and stays good until the car could touch any other. */
const LISTED_METRES = CAR_RADIUS_METRES + 4;
const FURTHEST_SEEN_METRES = 12;

/** It follows from the place alone, which the chassis keeps, so a restored race finds it again. */
interface Survey {
  x: number;
  y: number;
  distance: number;
  /** Distance to the nearest wall that is not listed. */
  clearance: number;
  walls: number[];
}

/**
 * Finds the few walls that each car could touch in a tick, at a cost that does not depend on the
 * length of the circuit. Wall `2 * sample` is on the left, and the next on the right.
 */
export class Walls {
  private readonly faces: Float64Array;
  /** Per wall, the squared distance from its start beyond which none of it can be seen. */
  private readonly unseen: Float64Array;
  /** Made on first need, since most walls are never touched. */
  private readonly bodies = new Map<number, TaggedBody>();
  private readonly surveys: Survey[] = [];

  constructor(private readonly world: RaceWorld) {
    const { circuit } = world;
    this.faces = new Float64Array(circuit.count * 8);
    this.unseen = new Float64Array(circuit.count * 2);
    for (let wall = 0; wall < this.unseen.length; wall++) {
      const face = wallFace(circuit, wall % 2 ? 'right' : 'left', wall >> 1);
      const reach = FURTHEST_SEEN_METRES + hypot(face[2] - face[0], face[3] - face[1]);
      this.faces.set(face, wall * 4);
      this.unseen[wall] = reach * reach;
    }
    for (const car of world.cars) {
      this.surveys[car] = { x: Infinity, y: 0, distance: 0, clearance: 0, walls: [] };
    }
  }

  /** Adds the walls within reach of a car to `into`, and says whether there were any. */
  gather(car: number, into: Matter.Body[]): boolean {
    const { chassis } = this.world;
    const x = chassis.x[car];
    const y = chassis.y[car];
    const touching = CAR_RADIUS_METRES + (chassis.speed[car] + 1) * TICK_SECONDS;
    const survey = this.surveys[car];
    const { surveyX, surveyY, surveyDistance } = chassis;
    if (
      survey.x !== surveyX[car] ||
      survey.y !== surveyY[car] ||
      survey.distance !== surveyDistance[car]
    ) {
      this.survey(car, survey);
    }
    if (hypot(x - survey.x, y - survey.y) + touching > survey.clearance) {
      surveyX[car] = x;
      surveyY[car] = y;
      surveyDistance[car] = chassis.lapDistance[car];
      this.survey(car, survey);
    }

    let found = false;
    for (const wall of survey.walls) {
      if (this.squaredDistance(wall, x, y) > touching * touching) continue;
      found = true;
      const body = this.bodyOf(wall);
      if (!into.includes(body)) into.push(body);
    }
    return found;
  }

  private survey(car: number, survey: Survey): void {
    const { chassis, circuit } = this.world;
    const distance = (survey.distance = chassis.surveyDistance[car]);
    const samples = Math.ceil(reachAlong(circuit, distance) / circuit.spacing);
    const walls = 2 * circuit.count;
    const first = 2 * (sampleAt(circuit, distance) - samples);
    survey.x = chassis.surveyX[car];
    survey.y = chassis.surveyY[car];
    survey.walls.length = 0;
    const { faces } = this;
    const { x, y } = survey;
    let nearestUnlisted = FURTHEST_SEEN_METRES * FURTHEST_SEEN_METRES;
    for (let k = 0, wall = wrap(first, walls); k < 4 * samples + 2; k++, wall++) {
      if (wall === walls) wall = 0;
      // Most are far enough away to be dismissed by one end.
      const dx = x - faces[wall * 4];
      const dy = y - faces[wall * 4 + 1];
      if (dx * dx + dy * dy > this.unseen[wall]) continue;
      const squared = this.squaredDistance(wall, x, y);
      if (squared < LISTED_METRES * LISTED_METRES) survey.walls.push(wall);
      else if (squared < nearestUnlisted) nearestUnlisted = squared;
    }
    survey.clearance = Math.sqrt(nearestUnlisted);
  }

  private squaredDistance(wall: number, x: number, y: number): number {
    const { faces } = this;
    const at = wall * 4;
    const alongX = faces[at + 2] - faces[at];
    const alongY = faces[at + 3] - faces[at + 1];
    const squaredLength = alongX * alongX + alongY * alongY;
    if (squaredLength < SHORTEST_WALL_METRES * SHORTEST_WALL_METRES) return Infinity;
    const toX = x - faces[at];
    const toY = y - faces[at + 1];
    const share = clamp((toX * alongX + toY * alongY) / squaredLength, 0, 1);
    const dx = toX - share * alongX;
    const dy = toY - share * alongY;
    return dx * dx + dy * dy;
  }

  private bodyOf(wall: number): TaggedBody {
    const known = this.bodies.get(wall);
    if (known) return known;
    const [x, y, endX, endY] = this.faces
      .slice(wall * 4, wall * 4 + 4)
      .map((metres) => metres * UNITS_PER_METRE);
    const length = hypot(endX - x, endY - y);
    const face = { x, y, alongX: (endX - x) / length, alongY: (endY - y) / length, length };
    const thickness = THICKNESS_METRES * UNITS_PER_METRE;
    const body = Matter.Bodies.rectangle(
      (x + endX + face.alongY * thickness) / 2,
      (y + endY - face.alongX * thickness) / 2,
      length,
      thickness,
      { isStatic: true, angle: atan2(face.alongY, face.alongX) },
    ) as TaggedBody;
    const lapDistance = (Math.floor(wall / 2) + 0.5) * this.world.circuit.spacing;
    body.plugin = { tag: { kind: 'wall', face, lapDistance } };
    this.bodies.set(wall, body);
    return body;
  }
}
