import type { LapEvent } from '../../../components/events';
import type { Recording } from '../replay/recording';
import type { RaceSetup } from '../setup';
import { faultIn, type Comparison, type Fault } from './causes';
import { countOf, lostBetween } from './lap-log';
import { drivenLap, matchedLap, referenceLap } from './laps';
import { stretchesOf, withAftermath } from './stretches';

/** What cost time, and is not the driver's doing. */
export type Excuse = 'traffic' | 'damage' | 'standing-start';

export interface Section {
  turn: number;
  fromMetres: number;
  /** Shortly before an ace brakes for the turn. */
  approachMetres: number;
  apexMetres: number;
  toMetres: number;
  /** To the reference lap. Those of all sections add up to the lap's loss. */
  lostSeconds: number;
  /** The part of that which is the driver's doing. */
  drivingSeconds: number;
  fault: Fault | null;
  /** The rest, where it has a cause. */
  excuses: { cause: Excuse; seconds: number }[];
}

export interface Coaching {
  lapSeconds: number;
  referenceSeconds: number;
  sections: Section[];
  /** m/s at each of the circuit's samples, and at the finish. */
  speeds: { own: number[]; reference: number[] };
  /** The car alone, in the weather of that lap, which is what a drill needs. */
  setup: RaceSetup;
}

export type Advice = Section & { fault: Fault };

/** A smaller loss is within what two aces differ by. */
const WORTH_SECONDS = 0.1;
/** A car that was in the way this far before a stretch has spoilt its start. */
const TRAFFIC_WAKE_METRES = 20;
const MOST_ADVICE = 3;

function heldUp({ own, from, to, spacing }: Comparison): boolean {
  const since = from - TRAFFIC_WAKE_METRES / spacing;
  if (countOf(own, 'contact', since, to) > 0) return true;
  // With nobody touching it, a car that hits the barrier has done that by itself.
  return countOf(own, 'traffic', since, to) > 0 && countOf(own, 'wall', from, to) === 0;
}

function judge(
  comparison: Comparison,
  lostSeconds: number,
  standing: boolean,
): Pick<Section, 'drivingSeconds' | 'fault' | 'excuses'> {
  const { own, ace, from, to } = comparison;
  const toMatched = lostBetween(own, ace, from, to);
  const unhandicapped = Math.min(toMatched, lostSeconds);
  const trafficSeconds = unhandicapped > 0 && heldUp(comparison) ? unhandicapped : 0;
  const drivingSeconds = unhandicapped - trafficSeconds;
  const handicap = standing && from === 0 ? 'standing-start' : own.damage[to] ? 'damage' : null;
  const excuses: Section['excuses'] = [{ cause: 'traffic', seconds: trafficSeconds }];
  if (handicap) excuses.push({ cause: handicap, seconds: lostSeconds - toMatched });
  return {
    drivingSeconds,
    fault: drivingSeconds >= WORTH_SECONDS ? faultIn(comparison) : null,
    excuses: excuses.filter(({ seconds }) => seconds >= WORTH_SECONDS),
  };
}

/** Compares a recorded lap with an ace's. Null where an ace cannot get round. */
export function coachLap(raced: RaceSetup, recording: Recording, lap: LapEvent): Coaching | null {
  const { circuit } = raced;
  const { spacing } = circuit;
  const driven = drivenLap(raced, recording, lap);
  const setup = { ...raced, cars: [raced.cars[lap.car - 1]] };
  const [own, reference, ace] = [
    driven.log,
    referenceLap(setup, driven),
    matchedLap(setup, driven),
  ];
  if (!reference || !ace) return null;

  const metres = (sample: number): number =>
    sample === circuit.count ? circuit.lengthMetres : sample * spacing;
  const stretches = withAftermath(circuit, stretchesOf(circuit, reference), own, ace);
  const sections = stretches.map((stretch): Section => {
    const { turn, from, approach, to } = stretch;
    const lostSeconds = lostBetween(own, reference, from, to);
    return {
      turn: turn.number,
      fromMetres: metres(from),
      approachMetres: metres(approach),
      apexMetres: metres(turn.apex),
      toMetres: metres(to),
      lostSeconds,
      ...judge({ ...stretch, own, ace, spacing }, lostSeconds, driven.standing),
    };
  });
  const wet = setup.weather === 'shower' ? driven.rainFrom < lap.seconds / 2 : null;
  return {
    lapSeconds: lap.seconds,
    referenceSeconds: reference.seconds[circuit.count],
    sections,
    speeds: { own: own.speed, reference: reference.speed },
    setup: wet === null ? setup : { ...setup, weather: wet ? 'rain' : 'dry' },
  };
}

/** The turns where the driving cost most, worst first. */
export const adviceOf = ({ sections }: Pick<Coaching, 'sections'>): Advice[] =>
  sections
    .filter((section): section is Advice => section.fault !== null)
    .sort((a, b) => b.drivingSeconds - a.drivingSeconds)
    .slice(0, MOST_ADVICE);

/** The one thing that best explains a section's loss. */
export function causeOf(section: Section): Fault['cause'] | Excuse | null {
  const { fault, excuses, drivingSeconds: seconds } = section;
  const causes = fault ? [{ cause: fault.cause, seconds }, ...excuses] : excuses;
  return causes.toSorted((a, b) => b.seconds - a.seconds).at(0)?.cause ?? null;
}

export const quickestOf = (laps: readonly LapEvent[]): LapEvent | undefined =>
  laps.toSorted((a, b) => a.seconds - b.seconds)[0];
