import type { Gate } from '../../components/circuit';
import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { gapAlong, reachAlong } from '../model/lap-position';
import { beats } from '../model/shown';

/** The share of the way along a path at which it crosses a gate forwards, or null if it does not. */
export function crossing(
  { x1, y1, x2, y2 }: Gate,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): number | null {
  const acrossX = x2 - x1;
  const acrossY = y2 - y1;
  const before = (fromY - y1) * acrossX - (fromX - x1) * acrossY;
  const after = (toY - y1) * acrossX - (toX - x1) * acrossY;
  if (!(before < 0 && after >= 0)) return null;
  const share = before / (before - after);
  const x = fromX + (toX - fromX) * share - x1;
  const y = fromY + (toY - fromY) * share - y1;
  const across = x * acrossX + y * acrossY;
  return across >= 0 && across <= acrossX * acrossX + acrossY * acrossY ? share : null;
}

const onRunUp = ({ checkpoint }: RaceWorld, car: number): boolean =>
  Number.isNaN(checkpoint.startedAt[car]);

/** The race distance of the line that a car must cross next. */
export function nextLineDistance(world: RaceWorld, car: number): number {
  const { checkpoint, circuit } = world;
  if (onRunUp(world, car)) return 0;
  const lapStart = checkpoint.completedLaps[car] * circuit.lengthMetres;
  return lapStart + circuit.gates[checkpoint.nextGate[car]].distance;
}

/**
 * Follows the car along the lap. Whole laps driven backwards are written off: the car is back at the
 * line that it last crossed, and owes only the way to the next.
 */
export function followDistance(world: RaceWorld, car: number): void {
  const { chassis, checkpoint, circuit } = world;
  const { raceDistance, nextGate, completedLaps } = checkpoint;
  raceDistance[car] += gapAlong(circuit, raceDistance[car], chassis.lapDistance[car]);
  const lastGate = nextGate[car] > 0 ? circuit.gates[nextGate[car] - 1].distance : 0;
  const lastLine = completedLaps[car] * circuit.lengthMetres + lastGate;
  if (raceDistance[car] < lastLine - circuit.lengthMetres)
    raceDistance[car] += circuit.lengthMetres;
}

/** When, during this tick, the car crossed a gate, or null. */
function crossedAt({ chassis, circuit, clock }: RaceWorld, car: number, gate: Gate): number | null {
  const { previousX, previousY, x, y, lapDistance } = chassis;
  const share = crossing(gate, previousX[car], previousY[car], x[car], y[car]);
  if (share === null) return null;
  // At a bridge the gate may belong to the other road.
  const gap = gapAlong(circuit, gate.distance, lapDistance[car]);
  if (Math.abs(gap) > reachAlong(circuit, gate.distance)) return null;
  return (clock.tick + share) / TICKS_PER_SECOND;
}

function completeLap(world: RaceWorld, car: number, at: number): void {
  const { checkpoint, chassis, splits, events } = world;
  const seconds = at - checkpoint.lapStartedAt[car];
  const record = splits.best[car].at(-1);
  const rewound = splits.rewound[car] === 1;
  const quickest = !rewound && beats(seconds, record);
  const best = quickest && record !== undefined;
  if (quickest) splits.best[car] = splits.current[car];
  splits.current[car] = [];
  splits.rewound[car] = 0;
  checkpoint.lapSeconds[car] = [...checkpoint.lapSeconds[car], seconds];
  checkpoint.lapStartedAt[car] = at;
  checkpoint.nextGate[car] = 0;
  const lap = ++checkpoint.completedLaps[car];
  events.push({ kind: 'lap', at, car, lap, seconds, best, rewound });

  if (lap === checkpoint.raceLaps[car] - 1) events.push({ kind: 'final-lap', at, car });
  if (lap < checkpoint.raceLaps[car]) return;
  checkpoint.finished[car] = chassis.intangible[car] = 1;
  checkpoint.timeSeconds[car] = at - checkpoint.startedAt[car];
  events.push({ kind: 'finish', at, car });
}

/** Credits the gates that a car's path crossed during this tick. */
export function creditGates(world: RaceWorld, car: number): void {
  const { checkpoint, circuit, chassis, splits } = world;
  if (onRunUp(world, car)) {
    const at = crossedAt(world, car, circuit.gates[circuit.gates.length - 1]);
    if (at === null) return;
    checkpoint.startedAt[car] = checkpoint.lapStartedAt[car] = at;
    checkpoint.raceDistance[car] = gapAlong(circuit, 0, chassis.lapDistance[car]);
    checkpoint.drivenMetres[car] = 0;
    splits.rewound[car] = 0;
    return;
  }

  // Gates converge on the inside of a hairpin, so one tick can cross more than one.
  for (let last = -Infinity; !checkpoint.finished[car];) {
    const index = checkpoint.nextGate[car];
    const gate = circuit.gates[index];
    const at = crossedAt(world, car, gate);
    if (at === null || at <= last) return;
    // A car that reached the gate by going backwards is a lap short of it.
    const short = nextLineDistance(world, car) - checkpoint.raceDistance[car];
    if (short > circuit.lengthMetres / 2) return;
    last = at;

    const past = gapAlong(circuit, gate.distance, chassis.lapDistance[car]);
    checkpoint.raceDistance[car] = nextLineDistance(world, car) + past;
    const split = at - checkpoint.lapStartedAt[car];
    const best: number | undefined = splits.best[car][index];
    splits.current[car] = [...splits.current[car], split];
    world.events.push({
      kind: 'gate',
      at,
      car,
      gate: index,
      delta: best === undefined ? null : split - best,
    });
    if (++checkpoint.nextGate[car] === circuit.gates.length) completeLap(world, car, at);
  }
}
