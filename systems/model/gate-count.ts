/** Gates credited since the start. */
export const creditedGates = (
  completedLaps: number,
  gatesPerLap: number,
  nextGate: number,
): number => completedLaps * gatesPerLap + nextGate;
