import { parseCircuitFile, type CircuitFile } from '../../src/circuit/file';

const WAVE_METRES = 350;

/** A ring of esses with a point every 5 m, like a surveyed circuit. Its corners suit any length. */
export function windingRoad(metres: number): CircuitFile {
  const count = Math.round(metres / 5);
  const waves = Math.round(metres / WAVE_METRES);
  const points = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    // The esses add about a quarter to the way round.
    const radius = metres / (2.5 * Math.PI) + 48 * Math.sin(waves * angle);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), width: 12 };
  });
  return parseCircuitFile({ format: 'late-apex-circuit', version: 1, name: 'Esses', points });
}
