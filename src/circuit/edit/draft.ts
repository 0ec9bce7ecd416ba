import * as v from 'valibot';
import { THEMES, type Theme } from '../../../components/circuit';
import { message } from '../../formats/message';
import { between, list, object, oneOf, parseWith, Text, whole } from '../../formats/schema';
import { checkVersion } from '../../formats/version';
import { CIRCUIT_FORMAT, CIRCUIT_VERSION, LIMITS, ROAD_SURFACES, type CircuitFile } from '../file';
import type { Point } from '../spline';
import { USUAL_RUNOFF_METRES } from '../summary';

export type RoadSurface = (typeof ROAD_SURFACES)[number];

/** A point that the road passes through. Its surface lasts until the next. */
export interface Knot extends Point {
  width: number;
  surface: RoadSurface;
}

export interface Settings {
  name: string;
  theme: Theme;
  runoff: number;
  scenerySeed: number;
  sceneryDensity: number;
}

/** What the editor works on. It need not make a road, and has no knots until a loop is drawn. */
export interface Design extends Settings {
  /** The finish line is at the first. */
  knots: readonly Knot[];
}

/** A design under an identity of its own, which no edit changes. */
export interface Draft {
  id: string;
  design: Design;
  /** The id in the player's list that the next save replaces. */
  savedAs: string | null;
  /** Milliseconds since 1970. */
  editedAt: number;
}

export const DRAFT_VERSION = 1;
export const USUAL_WIDTH_METRES = 15;
export const WIDTH_METRES = { least: 8, most: 40 };
export const MOST_KNOTS = 2000;
/** No lap that can be raced reaches this far from its finish line. */
export const REACH_METRES = LIMITS.lapMetres.max;

export const blankDesign = (name: string): Design => ({
  name,
  theme: 'parkland',
  runoff: USUAL_RUNOFF_METRES,
  scenerySeed: 1,
  sceneryDensity: 1,
  knots: [],
});

/** Coordinates are kept this coarse so that links are short. */
export const toCentimetre = (metres: number): number => Math.round(metres * 100) / 100 + 0;

export const fileOf = (design: Design): CircuitFile => ({
  format: CIRCUIT_FORMAT,
  version: CIRCUIT_VERSION,
  name: design.name,
  theme: design.theme,
  runoff: design.runoff,
  scenery: { seed: design.scenerySeed, density: design.sceneryDensity },
  points: design.knots.map(({ surface, ...point }) =>
    surface === 'asphalt' ? point : { ...point, surface },
  ),
});

const Coordinate = between(-REACH_METRES, REACH_METRES);

const StoredDraft = object({
  version: v.literal(DRAFT_VERSION),
  id: v.pipe(Text, v.regex(/^[a-z\d]{1,40}$/)),
  design: object({
    name: v.pipe(Text, v.nonEmpty(), v.maxLength(LIMITS.nameLength)),
    theme: oneOf(THEMES),
    runoff: between(0, 100),
    scenerySeed: whole(0, 0xffffffff),
    sceneryDensity: between(0, 2),
    knots: v.pipe(
      list(
        object({
          x: Coordinate,
          y: Coordinate,
          width: between(LIMITS.widthMetres.min, LIMITS.widthMetres.max),
          surface: oneOf(ROAD_SURFACES),
        }),
      ),
      v.check(
        ({ length }) => length === 0 || (length >= LIMITS.points.min && length <= MOST_KNOTS),
      ),
    ),
  }),
  savedAs: v.nullable(v.pipe(Text, v.maxLength(80))),
  editedAt: between(0, Number.MAX_SAFE_INTEGER),
});

/** As it is stored, and as an exported save carries it. */
export const writeDraft = (draft: Draft): unknown => ({ version: DRAFT_VERSION, ...draft });

export function parseDraft(json: unknown): Draft {
  const subject = message('editor.draft');
  if (v.is(v.looseObject({ version: v.number() }), json)) {
    checkVersion(subject, json.version, DRAFT_VERSION);
  }
  const { id, design, savedAs, editedAt } = parseWith(subject, StoredDraft, json);
  return { id, design, savedAs, editedAt };
}
