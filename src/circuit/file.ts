import * as v from 'valibot';
import { THEMES } from '../../components/circuit';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { between, list, object, oneOf, parseWith, rule, Text, whole } from '../formats/schema';
import { checkVersion } from '../formats/version';

export const CIRCUIT_FORMAT = 'late-apex-circuit';
export const CIRCUIT_VERSION = 1;
export const ROAD_SURFACES = ['asphalt', 'dirt', 'snow'] as const;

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
  object({
    x: between(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES),
    y: between(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES),
    width: v.optional(between(WIDTH.min, WIDTH.max)),
    left: v.optional(between(1, WIDTH.max)),
    right: v.optional(between(1, WIDTH.max)),
    surface: v.optional(oneOf(ROAD_SURFACES)),
  }),
  v.check(
    ({ width, left, right }) =>
      [left, right].every((side) => (side === undefined) !== (width === undefined)),
    rule('rule.widthOrSides'),
  ),
  v.check(
    ({ left = 0, right = 0, width = left + right }) => width >= WIDTH.min && width <= WIDTH.max,
    rule('rule.sidesAddUp', WIDTH),
  ),
);

const GateDistances = v.pipe(
  v.array(between(0, LIMITS.lapMetres.max)),
  v.minLength(GATES.min - 1, rule('rule.fewestGates')),
  v.maxLength(GATES.max - 1, rule('rule.mostGates', { most: GATES.max - 1 })),
);

const File = object({
  format: v.literal(CIRCUIT_FORMAT),
  version: v.literal(CIRCUIT_VERSION, rule('rule.exactly', { value: CIRCUIT_VERSION })),
  name: v.pipe(
    Text,
    v.trim(),
    v.nonEmpty(rule('rule.notEmpty')),
    v.maxLength(LIMITS.nameLength, rule('rule.longest', { most: LIMITS.nameLength })),
  ),
  theme: v.optional(oneOf(THEMES)),
  runoff: v.optional(between(0, 100)),
  gates: v.optional(
    v.lazy((gates) => (Array.isArray(gates) ? GateDistances : whole(GATES.min, GATES.max))),
  ),
  scenery: v.optional(
    object({ seed: v.optional(whole(0, 0xffffffff)), density: v.optional(between(0, 2)) }),
  ),
  points: v.pipe(
    list(v.unknown()),
    v.minLength(POINTS.min, rule('rule.fewestPoints', { fewest: POINTS.min })),
    v.maxLength(POINTS.max, rule('rule.mostPoints', { most: POINTS.max })),
    v.array(Point),
  ),
});

/** A circuit as it is saved. docs/circuits.md describes each field. */
export type CircuitFile = v.InferOutput<typeof File>;
export type CircuitPoint = CircuitFile['points'][number];

/** Checks the fields. Whether the points make a road is for the compiler to say. */
export function parseCircuitFile(json: unknown): CircuitFile {
  if (!v.is(v.looseObject({ format: v.literal(CIRCUIT_FORMAT) }), json)) {
    throw new BadInput(message('circuit.wrongFormat', { format: CIRCUIT_FORMAT }));
  }
  if (typeof json.version === 'number') {
    checkVersion(message('circuit.thisOne'), json.version, CIRCUIT_VERSION);
  }
  return parseWith(message('circuit.subject'), File, json);
}
