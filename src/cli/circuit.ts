import { SURFACES, type Circuit } from '../../components/circuit';
import { wallFace } from '../../systems/model/barriers';
import { hypot } from '../../systems/model/trig';
import { BUILT_IN_IDS, summariseBuiltIn } from '../circuit/built-in';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { CIRCUIT_OPTIONS, openCircuit, type Opened } from './load-circuit';
import { parseOptions } from './options';
import { formatTable } from './table';

const HELP = `Usage: npm run -s circuit -- [ID or FILE] [options]

Checks and describes a circuit. With no argument, lists the built-in ones.
FILE is a circuit's JSON, a table (CSV), a map (GeoJSON, OpenStreetMap, KML), a recording
(GPX, TCX, VBO, NMEA) or an outline (SVG).

  --loop N    take another of the file's loops, counted from 1
  --scale X   multiply the lap's length; the road keeps its width
  --json      print one JSON value: the list, or the circuit's lines, gates, walls, repairs and loops
  --help      print this

docs/circuits.md describes the circuit file, and docs/import.md the others.`;

/** A line's points are printed at most this far apart. */
const LINE_STEP_METRES = 4.5;

const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000;

const heading = (circuit: Pick<Circuit, 'id' | 'name' | 'theme' | 'lengthMetres'>): object => ({
  id: circuit.id,
  name: circuit.name,
  theme: circuit.theme,
  lengthMetres: toMillimetre(circuit.lengthMetres),
});

/** Round the outside of a wide corner a line's points spread out, so some are added between them. */
function linePoints({ x, y }: Pick<Circuit, 'x' | 'y'>): number[][] {
  return Array.from(x).flatMap((_, i) => {
    const alongX = x[(i + 1) % x.length] - x[i];
    const alongY = y[(i + 1) % x.length] - y[i];
    const pieces = Math.ceil(hypot(alongX, alongY) / LINE_STEP_METRES);
    return Array.from({ length: pieces }, (_, k) =>
      [x[i] + (alongX * k) / pieces, y[i] + (alongY * k) / pieces].map(toMillimetre),
    );
  });
}

function geometry({ circuit, repairs, loops }: Opened): object {
  return {
    ...heading(circuit),
    centreLine: linePoints(circuit),
    racingLine: linePoints(circuit.lines.racing),
    gates: circuit.gates.map(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2].map(toMillimetre)),
    walls: (['left', 'right'] as const).flatMap((side) =>
      Array.from(circuit.x, (_, i) => wallFace(circuit, side, i).map(toMillimetre)),
    ),
    repairs,
    loops: loops.map(({ name, lengthMetres }) => ({
      name,
      lengthMetres: toMillimetre(lengthMetres),
    })),
  };
}

/** By the area that the lap encloses, since a small loop can outturn the rest of it. */
function directionOf({ x, y, tangentX, tangentY, curvature, spacing }: Circuit): string {
  const radians = curvature.reduce((sum, k) => sum + k * spacing, 0);
  if (Math.abs(radians) < Math.PI) return 'figure of eight';
  const swept = x.reduce(
    (sum, _, i) => sum + (x[i] - x[0]) * tangentY[i] - (y[i] - y[0]) * tangentX[i],
    0,
  );
  return swept > 0 ? 'anticlockwise' : 'clockwise';
}

function listLoops(loops: Opened['loops']): string[] {
  if (loops.length < 2) return [];
  const rows = loops.map((it, i) => [`${i + 1}`, it.name, `${Math.round(it.lengthMetres)} m`]);
  return ['', formatTable(['--loop', 'Name', 'Length'], rows)];
}

function describe({ circuit, repairs, loops }: Opened): string {
  const { left, right, count, curvature } = circuit;
  const widths = left.edge.map((metres, i) => metres + right.edge[i]).sort();
  const sharpest = curvature.reduce((most, k) => Math.max(most, Math.abs(k)), 0);
  const surfaces = SURFACES.flatMap((name, index) => {
    const samples = circuit.surface.filter((surface) => surface === index).length;
    return samples > 0 ? [`${name} ${Math.round((100 * samples) / count)}%`] : [];
  });
  const facts = {
    Theme: circuit.theme,
    Length: `${Math.round(circuit.lengthMetres)} m`,
    Direction: directionOf(circuit),
    Width: `${widths[0].toFixed(1)} to ${widths[count - 1].toFixed(1)} m`,
    'Tightest radius': `${Math.round(1 / sharpest)} m`,
    Surface: surfaces.join(', '),
    Bridges: circuit.bridges.length,
    Gates: circuit.gates.length,
    Grid: `${circuit.grid.length} cars`,
  };
  const rows = Object.entries(facts).map(([label, fact]) => `  ${label.padEnd(17)}${fact}`);
  return [`${circuit.name} (${circuit.id})`, ...rows, ...repairs, ...listLoops(loops)].join('\n');
}

function list(json: boolean): string {
  const summaries = BUILT_IN_IDS.map(summariseBuiltIn);
  if (json) return JSON.stringify(summaries.map(heading));
  return formatTable(
    ['Id', 'Name', 'Theme', 'Length'],
    summaries.map((c) => [c.id, c.name, c.theme, `${Math.round(c.lengthMetres)} m`]),
  );
}

/** Returns what the `circuit` command prints. */
export async function runCircuit(args: string[]): Promise<string> {
  const { flags, values, operand } = parseOptions(args, ['help', 'json'], CIRCUIT_OPTIONS);
  if (flags.help) return HELP;
  if (operand === undefined) {
    const [given] = Object.keys(values);
    if (given) throw new BadInput(message('plain', { text: `--${given} needs a circuit's file.` }));
    return list(flags.json);
  }
  const opened = await openCircuit(operand, values);
  return flags.json ? JSON.stringify(geometry(opened)) : describe(opened);
}
