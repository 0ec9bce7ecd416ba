import type { Circuit } from '../../components/circuit';
import { buildBridges } from './bridges';
import { findCrossings } from './crossings';
import type { CircuitFile } from './file';
import { gateAt, gateDistances } from './gates';
import { layGrid } from './grid';
import { planLines } from './line';
import { layRoad, type Road } from './road';
import { fitSides, type Sides } from './sides';
import { identify, USUAL_RUNOFF_METRES } from './summary';
import { dressSides } from './verges';

export interface CompiledCircuit extends Circuit {
  file: CircuitFile;
  /** Whether its id is enough to build it, so that a link or a replay need not carry its file. */
  builtIn: boolean;
}

export interface CompileOptions {
  /** Without one, the circuit is known by its key. */
  id?: string;
  /** Called with a share that rises to 1. */
  onProgress?: (share: number) => void;
}

/** About how much of the work is done before the lines are planned. */
const SHARE_BEFORE_LINES = 0.2;

function boundsOf({ x, y, tangentX, tangentY, count }: Road, sides: Sides): Circuit['bounds'] {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const include = (i: number, offset: number): void => {
    bounds.minX = Math.min(bounds.minX, x[i] - tangentY[i] * offset);
    bounds.maxX = Math.max(bounds.maxX, x[i] - tangentY[i] * offset);
    bounds.minY = Math.min(bounds.minY, y[i] + tangentX[i] * offset);
    bounds.maxY = Math.max(bounds.maxY, y[i] + tangentX[i] * offset);
  };
  for (let i = 0; i < count; i++) {
    include(i, sides.left.barrier[i]);
    include(i, -sides.right.barrier[i]);
  }
  return bounds;
}

/** Derives everything that a race needs from a parsed file. Throws BadInput if it makes no road. */
export function compileCircuit(file: CircuitFile, options: CompileOptions = {}): CompiledCircuit {
  const runoff = file.runoff ?? USUAL_RUNOFF_METRES;
  const road = layRoad(file.points);
  const identity = identify(file, road, options.id);
  const crossings = findCrossings(road, runoff);
  const sides = fitSides(road, crossings, runoff);
  const lines = planLines(road, sides, (share) =>
    options.onProgress?.(1 - (1 - SHARE_BEFORE_LINES) * (1 - share)),
  );
  const { lengthMetres, count, spacing, x, y, tangentX, tangentY, curvature, surface } = road;
  const level: Circuit = {
    ...identity,
    ...{ lengthMetres, count, spacing, x, y, tangentX, tangentY, curvature, surface },
    ...dressSides(road, sides, lines.racing),
    lines,
    gates: gateDistances(lengthMetres, file.gates).map((at) => gateAt(road, sides, at)),
    grid: layGrid(road, sides),
    bridges: [],
    bounds: boundsOf(road, sides),
  };
  return { ...level, bridges: buildBridges(level, crossings), file, builtIn: false };
}
