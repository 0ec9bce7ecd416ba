import { SURFACES } from '../../components/circuit';
import { compileCircuit } from '../../src/circuit/compile';
import { parseCircuitFile } from '../../src/circuit/file';

export const circuitFile = (points, more = {}) =>
  parseCircuitFile({ format: 'late-apex-circuit', version: 1, name: 'Test', points, ...more });

/**
 * Two straights joined by half circles, driven anticlockwise. The finish line is at the origin, in
 * the middle of a straight that runs east along y = 0.
 */
export function stadium({ straight, radius, width, ...more }) {
  const half = straight / 2;
  const bend = Array.from({ length: 13 }, (_, i) => {
    const angle = (i / 12) * Math.PI;
    return [half + radius * Math.sin(angle), radius - radius * Math.cos(angle)];
  });
  const oneEnd = [[0, 0], [half / 2, 0], ...bend, [half / 2, 2 * radius]];
  const points = [...oneEnd, ...oneEnd.map(([x, y]) => [-x, 2 * radius - y])];
  const rounded = (metres) => Math.round(metres * 1e6) / 1e6;
  return compileCircuit(
    circuitFile(
      points.map(([x, y]) => ({ x: rounded(x), y: rounded(y), width })),
      more,
    ),
  );
}

/** Open asphalt from y = -100 to 100, for 800 m each way from the origin. */
export const skidPad = () => stadium({ straight: 1600, radius: 130, width: 200, runoff: 4 });

/** A 20 m road whose barriers stand at y = ±10, with no run-off, for 400 m each way. */
export const walledStraight = () => stadium({ straight: 800, radius: 60, width: 20, runoff: 0 });

/** The same circuit with its whole road of one surface. */
export const paved = (circuit, name) => ({
  ...circuit,
  surface: circuit.surface.map(() => SURFACES.indexOf(name)),
});
