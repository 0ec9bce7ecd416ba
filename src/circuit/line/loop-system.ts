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
  // Row r keeps the entry of column r - k at r * ROW + k.
  const slots = (ahead: number): Int32Array =>
    rowOf.map((row, i) => {
      const other = rowOf[(i + ahead) % count];
      return Math.max(row, other) * ROW + Math.abs(row - other);
    });
  const nextSlot = slots(1);
  const afterNextSlot = slots(2);
  const band = new Float64Array(count * ROW);
  const values = new Float64Array(count);
  return ({ diagonal, next, afterNext, right }) => {
    band.fill(NEARLY_ZERO);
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

function eliminate(band: Float64Array, values: Float64Array): void {
  for (let column = 0; column < values.length; column++) {
    const below = Math.min(BAND, values.length - 1 - column);
    for (let k = 1; k <= below; k++) {
      const row = (column + k) * ROW;
      const factor = band[row + k] / band[column * ROW];
      for (let m = 1; m <= k; m++) band[row + k - m] -= factor * band[(column + m) * ROW + m];
      values[column + k] -= factor * values[column];
    }
  }
}

function substituteBack(band: Float64Array, values: Float64Array): void {
  for (let column = values.length - 1; column >= 0; column--) {
    const below = Math.min(BAND, values.length - 1 - column);
    let value = values[column];
    for (let k = 1; k <= below; k++) value -= band[(column + k) * ROW + k] * values[column + k];
    values[column] = value / band[column * ROW];
  }
}
