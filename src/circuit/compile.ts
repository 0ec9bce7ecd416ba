import { SURFACES, type Circuit, type DrivingLine, type RoadSide } from '../../components/circuit';
import type { CircuitFile } from './file';
import { gateAt, gateDistances } from './gates';
import { layGrid } from './grid';
import { curvatures, steps } from './loop';
import { layRoad } from './road';
import { identify, USUAL_RUNOFF_METRES } from './summary';

export interface CompiledCircuit extends Circuit {
  file: CircuitFile;
  builtIn: boolean;
}

export interface CompileOptions {
  id?: string;
  onProgress?: (share: number) => void;
}

export function compileCircuit(file: CircuitFile, options: CompileOptions = {}): CompiledCircuit {
  const road = layRoad(file.points);
  const { halfWidth, ...centre } = road;
  const runoff = file.runoff ?? USUAL_RUNOFF_METRES;
  const side = (edge: Float64Array): RoadSide => ({
    edge,
    kerb: road.curvature.map((k) => (Math.abs(k) > 0.01 ? 1.2 : 0)),
    barrier: edge.map((metres) => metres + runoff),
    runoff: new Uint8Array(road.count).fill(SURFACES.indexOf('grass')),
  });
  const line = (share: number): DrivingLine => {
    const offset = halfWidth.left.map((metres) => metres * share);
    const x = road.x.map((at, i) => at - road.tangentY[i] * offset[i]);
    const y = road.y.map((at, i) => at + road.tangentX[i] * offset[i]);
    return { offset, x, y, curvature: curvatures(x, y), step: steps(x, y) };
  };
  const walled = { ...centre, left: side(halfWidth.left), right: side(halfWidth.right) };
  const [minX, minY] = [road.x, road.y].map((at) => Math.min(...at) - 20);
  const [maxX, maxY] = [road.x, road.y].map((at) => Math.max(...at) + 20);
  return {
    ...identify(file, road, options.id),
    ...walled,
    lines: { racing: line(0), left: line(0.5), right: line(-0.5) },
    gates: gateDistances(road.lengthMetres, file.gates).map((at) => gateAt(walled, at)),
    grid: layGrid(road, halfWidth),
    bridges: [],
    bounds: { minX, minY, maxX, maxY },
    file,
    builtIn: false,
  };
}
