import { lerp } from '../../../systems/model/scalar';
import { SURFACES } from '../../../components/circuit';
import type { CircuitFile } from '../file';
import { layRoad } from '../road';
import { USUAL_RUNOFF_METRES } from '../summary';
import { REACH_METRES, type Design, type Knot, type RoadSurface } from './draft';
import { fitKnots } from './fit';
import { straightsOf } from './straights';
import { evenly } from './trace';

const TOLERANCE_METRES = 0.9;
const STRAIGHT_TOLERANCE_METRES = 0.15;
/** A file with no more points than this is worked on as it is. */
const FEW_POINTS = 45;
/** So is one that would lose less than this share of them. */
const WORTH_SAVING = 0.15;

function refitted(file: CircuitFile): Knot[] {
  const { x, y, tangentX, tangentY, halfWidth, surface } = layRoad(file.points);
  const middles = Array.from(x, (_, i): Knot => {
    const left = lerp(halfWidth.left[i], -halfWidth.right[i], 0.5);
    return {
      x: x[i] - x[0] - tangentY[i] * left,
      y: y[i] - y[0] + tangentX[i] * left,
      width: halfWidth.left[i] + halfWidth.right[i],
      surface: SURFACES[surface[i]] as RoadSurface,
    };
  });
  const loop = evenly(middles, 2);
  return fitKnots(loop, TOLERANCE_METRES, straightsOf(loop, STRAIGHT_TOLERANCE_METRES));
}

/** Null where the file's points are not knots: on a map grid, or off the middle of the road. */
function ownKnots({ points }: CircuitFile): Knot[] | null {
  const knots = points.flatMap(({ x, y, width, surface = 'asphalt' }) =>
    width && Math.max(Math.abs(x), Math.abs(y)) < REACH_METRES / 2 ? { x, y, width, surface } : [],
  );
  return knots.length === points.length ? knots : null;
}

function knotsOf(file: CircuitFile): Knot[] {
  const own = ownKnots(file);
  if (own && own.length <= FEW_POINTS) return own;
  const fewer = refitted(file);
  return own && fewer.length > (1 - WORTH_SAVING) * own.length ? own : fewer;
}

/** A circuit as a design. One with more points than a finger can work is given fewer. */
export function designOf(file: CircuitFile): Design {
  return {
    name: file.name,
    theme: file.theme ?? 'parkland',
    runoff: file.runoff ?? USUAL_RUNOFF_METRES,
    scenerySeed: file.scenery?.seed ?? 1,
    sceneryDensity: file.scenery?.density ?? 1,
    knots: knotsOf(file),
  };
}
