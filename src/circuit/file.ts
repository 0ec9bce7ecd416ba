import * as v from 'valibot';
import { THEMES } from '../../components/circuit';
import { BadInput } from './bad-input';
import { AN_OBJECT, between, oneOf, parseWith, whole } from './schema';

export const CIRCUIT_FORMAT = 'late-apex-circuit';
export const CIRCUIT_VERSION = 1;
const ROAD_SURFACES = ['asphalt', 'dirt', 'snow'] as const;

export const LIMITS = {
  points: { min: 4, max: 200_000 },
  widthMetres: { min: 6, max: 200 },
  lapMetres: { min: 100, max: 50_000 },
  gates: { min: 2, max: 256 },
  nameLength: 60,
} as const;

/** Room for any map grid on Earth, while a double still resolves a micrometre. */
const MAX_COORDINATE_METRES = 1e8;

const { widthMetres: WIDTH, points: POINTS, gates: GATES } = LIMITS;

const Point = v.pipe(
  v.strictObject(
    {
      x: between(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES),
      y: between(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES),
      width: v.optional(between(WIDTH.min, WIDTH.max)),
      left: v.optional(between(1, WIDTH.max)),
      right: v.optional(between(1, WIDTH.max)),
      surface: v.optional(oneOf(ROAD_SURFACES)),
    },
    AN_OBJECT,
  ),
  v.check(
    ({ width, left, right }) =>
      [left, right].every((side) => (side === undefined) !== (width === undefined)),
    'needs either a width, or both left and right',
  ),
  v.check(
    ({ left = 0, right = 0, width = left + right }) => width >= WIDTH.min && width <= WIDTH.max,
    `needs left and right to add up to between ${WIDTH.min} and ${WIDTH.max}`,
  ),
);

const GateDistances = v.pipe(
  v.array(between(0, LIMITS.lapMetres.max)),
  v.minLength(GATES.min - 1, 'must list a gate besides the finish line'),
  v.maxLength(GATES.max - 1, `must list at most ${GATES.max - 1} gates besides the finish line`),
);

const File = v.strictObject(
  {
    format: v.literal(CIRCUIT_FORMAT),
    version: v.literal(CIRCUIT_VERSION, `must be ${CIRCUIT_VERSION}`),
    name: v.pipe(
      v.string('must be text'),
      v.trim(),
      v.nonEmpty('must not be empty'),
      v.maxLength(LIMITS.nameLength, `must be at most ${LIMITS.nameLength} characters`),
    ),
    theme: v.optional(oneOf(THEMES)),
    runoff: v.optional(between(0, 100)),
    gates: v.optional(
      v.lazy((gates) => (Array.isArray(gates) ? GateDistances : whole(GATES.min, GATES.max))),
    ),
    scenery: v.optional(
      v.strictObject(
        { seed: v.optional(whole(0, 0xffffffff)), density: v.optional(between(0, 2)) },
        AN_OBJECT,
      ),
    ),
    points: v.pipe(
      v.array(v.unknown(), 'must be a list'),
      v.minLength(POINTS.min, `must list at least ${POINTS.min} points`),
      v.maxLength(POINTS.max, `must list at most ${POINTS.max} points`),
      v.array(Point),
    ),
  },
  AN_OBJECT,
);

/** A circuit as it is saved. docs/circuits.md describes each field. */
export type CircuitFile = v.InferOutput<typeof File>;
export type CircuitPoint = CircuitFile['points'][number];

/** Checks the fields. Whether the points make a road is for the compiler to say. */
export function parseCircuitFile(json: unknown): CircuitFile {
  if (!v.is(v.looseObject({ format: v.literal(CIRCUIT_FORMAT) }), json)) {
    throw new BadInput(`This is not a circuit file: its format must be "${CIRCUIT_FORMAT}".`);
  }
  if (typeof json.version === 'number' && json.version > CIRCUIT_VERSION) {
    throw new BadInput(
      `This circuit is version ${json.version}, from a newer game: this one reads version ${CIRCUIT_VERSION}.`,
    );
  }
  return parseWith('The circuit', File, json);
}
