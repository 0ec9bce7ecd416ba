import type { Circuit } from '../../../components/circuit';
import { countOf, type Incident, type LapLog } from './lap-log';
import { turnsOf, type Turn } from './turns';

/** A turn with its braking zone and the straight that follows, in samples. Together they are the lap. */
export interface Stretch {
  turn: Turn;
  from: number;
  /** Shortly before an ace brakes or turns in. Only the first stretch begins sooner. */
  approach: number;
  to: number;
}

/** Where a car sheds the most speed within a span. */
export interface Slowing {
  /** The samples at which its speed has begun to fall, is lowest, and has begun to rise again. */
  begins: number;
  slowest: number;
  ends: number;
  /** m/s. */
  shed: number;
}

/** m/s by which a speed must change for that to be more than noise. */
const MOVED = 1;
/** m/s that a car sheds for a turn that it has to brake for. */
export const BRAKED = 3;
/** A stretch opens this long before an ace brakes, so that early braking falls within it. */
const LEAD_SECONDS = 1.1;
/** The share of the way to the next braking point that always belongs to the turn behind. */
const EXIT_SHARE = 0.55;

export function slowingIn({ speed }: LapLog, from: number, to: number): Slowing {
  let [peak, slowest, fastest] = [from, from, from];
  for (let i = from; i <= to; i++) {
    if (speed[i] > speed[fastest]) fastest = i;
    if (speed[fastest] - speed[i] > speed[peak] - speed[slowest]) [peak, slowest] = [fastest, i];
  }
  let [begins, ends] = [slowest, slowest];
  while (begins > peak && speed[begins] < speed[peak] - MOVED) begins--;
  while (ends < speed.length - 1 && speed[ends] < speed[slowest] + MOVED) ends++;
  return { begins, slowest, ends, shed: speed[peak] - speed[slowest] };
}

export function stretchesOf(circuit: Circuit, ace: LapLog): Stretch[] {
  const turns = turnsOf(circuit);
  const approaches = turns.map((turn, i) => {
    const behind = i > 0 ? turns[i - 1].apex : 0;
    const { begins, shed } = slowingIn(ace, behind, turn.apex);
    const commits = shed >= BRAKED ? begins : Math.max(behind, turn.from);
    const lead = (LEAD_SECONDS * ace.speed[commits]) / circuit.spacing;
    const earliest = i > 0 ? behind + 1 + EXIT_SHARE * (commits - behind) : 0;
    return Math.min(turn.apex, Math.round(Math.max(earliest, commits - lead)));
  });
  return turns.map((turn, i) => ({
    turn,
    from: i > 0 ? approaches[i] : 0,
    approach: approaches[i],
    to: approaches[i + 1] ?? circuit.count,
  }));
}

const MISHAPS: readonly Incident[] = ['wall', 'spin', 'recovery', 'off-road'];
/** m/s below the ace at which a car is still getting over a mishap. */
const STILL_SLOW = 2;

/** A mishap's cost runs on until the car is back up to speed, and so does its stretch, up to the next apex. */
export function withAftermath(stretches: readonly Stretch[], own: LapLog, ace: LapLog): Stretch[] {
  let from = 0;
  return stretches.map((stretch, i) => {
    const limit = stretches.at(i + 1)?.turn.apex ?? 0;
    let { to } = stretch;
    if (MISHAPS.some((mishap) => countOf(own, mishap, from, to) > countOf(ace, mishap, from, to))) {
      while (to < limit && own.speed[to] < ace.speed[to] - STILL_SLOW) to++;
    }
    const moved = { ...stretch, from, to };
    from = to;
    return moved;
  });
}
