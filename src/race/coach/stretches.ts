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
  /** The samples at which its speed is highest, has begun to fall, and is lowest. */
  peak: number;
  begins: number;
  slowest: number;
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
  let begins = slowest;
  while (begins > peak && speed[begins] < speed[peak] - MOVED) begins--;
  return { peak, begins, slowest, shed: speed[peak] - speed[slowest] };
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
/** m/s below the ace at which a car is still paying for the turn behind. */
const STILL_SLOW = 2;
/** m/s² that only the brakes give. */
const BRAKING = 6;

/**
 * A bad exit goes on costing, so its stretch runs on until the car has caught up with the ace's speed,
 * or brakes for the next turn. A mishap before that turn begins belongs to it too.
 */
export function withAftermath(
  { spacing }: Circuit,
  stretches: readonly Stretch[],
  own: LapLog,
  ace: LapLog,
): Stretch[] {
  const { speed } = own;
  const brakes = (i: number): boolean => speed[i] * (speed[i] - speed[i + 1]) > BRAKING * spacing;
  let from = 0;
  return stretches.map((stretch, i) => {
    const next = stretches.at(i + 1)?.turn;
    const mishaps = MISHAPS.filter((it) => countOf(ace, it, from, next?.from ?? 0) === 0)
      .flatMap((it) => [...own.incidents[it]])
      .filter((sample) => sample >= from && sample < Math.max(stretch.to, next?.from ?? 0));
    let to = mishaps.reduce((end, sample) => Math.max(end, sample + 1), stretch.to);
    const paying = (): boolean =>
      speed[to] < ace.speed[to] - STILL_SLOW && (mishaps.length > 0 || !brakes(to));
    while (next && to < next.apex && paying()) to++;
    const moved = { ...stretch, from, to };
    from = to;
    return moved;
  });
}
