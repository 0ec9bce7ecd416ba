/** Each unknown is tied to the two before it on the lap and the two after. Folding doubles that. */
const BAND = 4;
const ROW = BAND + 1;
/** Stands in for zero, since entries that decay into subnormal numbers are very slow to multiply. */
const NEARLY_ZERO = 1e-40;

/** A symmetric, positive-definite matrix whose rows go round the lap, and a right-hand side. */
export interface LoopSystem {
  diagonal: Float64Array;
  /** The entry that ties each unknown to the next. */
  next: Float64Array;
  /** The entry that ties each unknown to the one after the next. */
  afterNext: Float64Array;
  right: Float64Array;
}

/**
 * Returns a solver for systems of `count` unknowns, which overwrites `right` with the solution.
 * Taking the unknowns from both ends of the lap in turn makes the loop a plain banded matrix, which
 * an LDLᵀ factorisation solves in linear time.
 */
export function createLoopSolver(count: number): (system: LoopSystem) => void {
  const rowOf = Int32Array.from({ length: count }, (_, i) =>
    2 * i < count ? 2 * i : 2 * (count - i) - 1,
  );
  // Row r keeps the entry of column r + k at r * ROW + k.
  const slots = (ahead: number): Int32Array =>
    rowOf.map((row, i) => {
      const other = rowOf[(i + ahead) % count];
      return Math.min(row, other) * ROW + Math.abs(row - other);
    });
  const nextSlot = slots(1);
  const afterNextSlot = slots(2);
  // Spare rows at the end let the last real ones be treated like the rest.
  const band = new Float64Array((count + BAND) * ROW);
  const values = new Float64Array(count + BAND);
  return ({ diagonal, next, afterNext, right }) => {
    band.fill(NEARLY_ZERO);
    values.fill(0);
    for (let i = 0; i < count; i++) {
      band[rowOf[i] * ROW] = diagonal[i];
      band[nextSlot[i]] = next[i];
      band[afterNextSlot[i]] = afterNext[i];
      values[rowOf[i]] = right[i];
    }
    eliminate(band, values);
    substituteBack(band, values);
    for (let i = 0; i < count; i++) right[i] = values[rowOf[i]];
  };
}

// Written out for a band of four, since loops this short cost more than the sums inside them.
function eliminate(band: Float64Array, values: Float64Array): void {
  for (let i = 0, at = 0; i < values.length - BAND; i++, at += ROW) {
    const pivot = 1 / band[at];
    const a = band[at + 1];
    const b = band[at + 2];
    const c = band[at + 3];
    const d = band[at + 4];
    const shareA = (band[at + 1] = a * pivot);
    const shareB = (band[at + 2] = b * pivot);
    const shareC = (band[at + 3] = c * pivot);
    const shareD = (band[at + 4] = d * pivot);
    band[at + ROW] -= shareA * a;
    band[at + ROW + 1] -= shareA * b;
    band[at + ROW + 2] -= shareA * c;
    band[at + ROW + 3] -= shareA * d;
    band[at + 2 * ROW] -= shareB * b;
    band[at + 2 * ROW + 1] -= shareB * c;
    band[at + 2 * ROW + 2] -= shareB * d;
    band[at + 3 * ROW] -= shareC * c;
    band[at + 3 * ROW + 1] -= shareC * d;
    band[at + 4 * ROW] -= shareD * d;
    values[i + 1] -= shareA * values[i];
    values[i + 2] -= shareB * values[i];
    values[i + 3] -= shareC * values[i];
    values[i + 4] -= shareD * values[i];
    values[i] *= pivot;
  }
}

function substituteBack(band: Float64Array, values: Float64Array): void {
  for (let i = values.length - BAND - 1, at = i * ROW; i >= 0; i--, at -= ROW) {
    values[i] -=
      band[at + 1] * values[i + 1] +
      band[at + 2] * values[i + 2] +
      band[at + 3] * values[i + 3] +
      band[at + 4] * values[i + 4];
  }
}
