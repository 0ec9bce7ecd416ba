// Draws circuits on one SVG sheet, with everything that the compiler derives from them.
// Usage: npx tsx tests/tools/circuit-sheet.ts OUT.svg [ID or FILE]...

import { writeFileSync } from 'node:fs';
import { SURFACES, type Circuit } from '../../components/circuit';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { stretchesWhere } from '../../src/circuit/loop';
import { loadCircuit } from '../../src/cli/load-circuit';
import { wrap } from '../../systems/model/scalar';

const CELL = { width: 600, height: 480, caption: 30 };
const COLOURS = {
  asphalt: '#4a4f59',
  kerb: '#ff4438',
  grass: '#8fbf7a',
  gravel: '#e8c872',
  dirt: '#9a6b42',
  snow: '#d5e8f7',
};

type Offset = (sample: number) => number;

function pointsAlong(circuit: Circuit, samples: number[], offset: Offset): string[] {
  const { x, y, tangentX, tangentY } = circuit;
  return samples.map((i) =>
    [x[i] - tangentY[i] * offset(i), y[i] + tangentX[i] * offset(i)]
      .map((m) => m.toFixed(2))
      .join(),
  );
}

/** The ground, barriers and lines of the samples that `shown` picks. */
function drawLevel(circuit: Circuit, shown: (sample: number) => boolean): string[] {
  const { count, left, right, lines } = circuit;
  const runs = (test: (sample: number) => boolean) =>
    stretchesWhere(count, (i) => shown(i) && test(i)).map((run) =>
      Array.from({ length: run.count + 1 }, (_, k) => (run.from + k) % count),
    );
  const band = (test: (sample: number) => boolean, from: Offset, to: Offset, fill: string) =>
    runs(test).map((run) => {
      const outline = [pointsAlong(circuit, run, from), pointsAlong(circuit, run, to).reverse()];
      return `<polygon points="${outline.flat().join(' ')}" fill="${fill}"/>`;
    });
  const stroke = (offset: Offset, colour: string, width: number) =>
    runs(() => true).map((run) => {
      const points = pointsAlong(circuit, run, offset).join(' ');
      return `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
    });
  const road = SURFACES.flatMap((name, index) =>
    band(
      (i) => circuit.surface[i] === index,
      (i) => left.edge[i],
      (i) => -right.edge[i],
      COLOURS[name],
    ),
  );
  const verges = [left, right].flatMap((side) => {
    const sign = side === left ? 1 : -1;
    const edge: Offset = (i) => sign * side.edge[i];
    const barrier: Offset = (i) => sign * side.barrier[i];
    return [
      ...SURFACES.flatMap((name, index) =>
        band((i) => side.runoff[i] === index, edge, barrier, COLOURS[name]),
      ),
      ...band(
        (i) => side.kerb[i] > 0,
        edge,
        (i) => edge(i) + sign * side.kerb[i],
        COLOURS.kerb,
      ),
      ...stroke(barrier, '#12151c', 0.8),
    ];
  });
  return [
    ...road,
    ...verges,
    ...[lines.left, lines.right].flatMap(({ offset }) => stroke((i) => offset[i], '#38b6ff', 0.25)),
    ...stroke((i) => lines.racing.offset[i], '#ffd02e', 0.8),
  ];
}

function drawCircuit(circuit: Circuit): string {
  const { bounds, lengthMetres, spacing } = circuit;
  const onDeck = (i: number) =>
    circuit.bridges.some(
      ({ overFrom, overTo }) =>
        wrap(i * spacing - overFrom, lengthMetres) < wrap(overTo - overFrom, lengthMetres),
    );
  const shapes = [
    ...drawLevel(circuit, (i) => !onDeck(i)),
    ...drawLevel(circuit, onDeck),
    ...circuit.gates.map((g) => `<path d="M${g.x1} ${g.y1}L${g.x2} ${g.y2}" stroke="#fff"/>`),
    ...circuit.grid.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="1.2" fill="#fff"/>`),
  ];
  const { minX, minY, maxX, maxY } = bounds;
  const view = [minX - 10, -maxY - 10, maxX - minX + 20, maxY - minY + 20].join(' ');
  const caption = `${circuit.name}, ${circuit.theme}, ${Math.round(lengthMetres)} m`;
  return `<text x="12" y="24" font-size="20" font-family="sans-serif">${caption.replace(/[<&]/g, ' ')}</text>
    <svg y="${CELL.caption}" width="${CELL.width}" height="${CELL.height - CELL.caption}" viewBox="${view}">
    <g transform="scale(1 -1)">${shapes.join('')}</g></svg>`;
}

const [out, ...names] = process.argv.slice(2);
if (!out?.endsWith('.svg')) {
  console.error('Usage: npx tsx tests/tools/circuit-sheet.ts OUT.svg [ID or FILE]...');
  process.exit(2);
}
const circuits = await Promise.all(
  (names.length > 0 ? names : BUILT_IN_IDS).map((name) => loadCircuit(name)),
);
const columns = Math.ceil(Math.sqrt(circuits.length));
const cells = circuits.map((circuit, i) => {
  const corner = [(i % columns) * CELL.width, Math.floor(i / columns) * CELL.height];
  return `<g transform="translate(${corner.join(' ')})">${drawCircuit(circuit)}</g>`;
});
const size = `width="${columns * CELL.width}" height="${Math.ceil(circuits.length / columns) * CELL.height}"`;
writeFileSync(
  out,
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#f6f3ea"/>${cells.join('')}</svg>\n`,
);
