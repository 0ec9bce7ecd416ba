import { countOf, lostBetween, type Incident, type LapLog } from './lap-log';
import { BRAKED, slowingIn, type Slowing, type Stretch } from './stretches';

/** What the driver did. `amount` is metres, but m/s for `slow-corner`, and 0 where it says nothing. */
export interface Fault {
  cause:
    | 'recovery'
    | 'spin'
    | 'wall'
    | 'off-road'
    | 'late-braking'
    | 'early-braking'
    | 'needless-braking'
    | 'missed-apex'
    | 'late-throttle'
    | 'slow-corner'
    | 'part-throttle'
    | 'unused-nitro';
  amount: number;
}

/** One stretch, as the driver and an ace with the same start and damage took it. */
export interface Comparison extends Stretch {
  own: LapLog;
  ace: LapLog;
  /** Metres from one sample to the next. */
  spacing: number;
}

interface Evidence extends Comparison {
  ownSlowing: Slowing;
  aceSlowing: Slowing;
}

/** Less than these is a difference of style. Speeds are in m/s. */
const LEAST = {
  earlyMetres: 6,
  lateMetres: 3,
  overspeed: 2,
  apexMetres: 1.5,
  throttleMetres: 6,
  cornerSpeed: 2,
  offRoadMetres: 6,
  liftMetres: 8,
  nitroMetres: 20,
};
/** Early braking is the cause where this share of the loss has come by the ace's slowest point. */
const ENTRY_SHARE = 0.25;
/** Shares of the speed to be shed, at which the start of braking is read. */
const ONSETS = [0.15, 0.35];
/** Below this share of the ace's speed, the speed matters more than the line. */
const CRAWLING = 0.75;
/** Within this of its nearest to the inside, the ace is hugging it. */
const HUG_METRES = 1;
/** A driver is back on the throttle after as much of it as this far at full throttle. */
const PICK_UP_METRES = 3;

const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const largest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
const atLeast = (least: number, amount: number): number | null => (amount >= least ? amount : null);

const happened =
  (incident: Incident) =>
  ({ own, from, to }: Evidence): number | null =>
    countOf(own, incident, from, to) > 0 ? 0 : null;

/**
 * Metres by which the driver was later than the ace in shedding a share of the speed. Both are read at
 * one speed, since a car that arrives more slowly may rightly brake later.
 */
function brakingShift(
  { own, ace, ownSlowing, aceSlowing, spacing }: Evidence,
  share: number,
): number {
  const top = Math.min(own.speed[ownSlowing.peak], ace.speed[aceSlowing.peak]);
  const level = top - share * (top - ace.speed[aceSlowing.slowest]);
  const passes = ({ speed }: LapLog, { peak, slowest }: Slowing): number =>
    span(peak, slowest + 1).findLast((i) => speed[i] >= level) ?? peak;
  return (passes(own, ownSlowing) - passes(ace, aceSlowing)) * spacing;
}

function lateBraking(it: Evidence): number | null {
  const { own, ace, aceSlowing } = it;
  if (aceSlowing.shed < BRAKED) return null;
  const zone = span(aceSlowing.begins, aceSlowing.slowest + 1);
  if (largest(zone.map((i) => own.speed[i] - ace.speed[i])) < LEAST.overspeed) return null;
  return atLeast(LEAST.lateMetres, largest(ONSETS.map((share) => brakingShift(it, share))));
}

function earlyBraking(it: Evidence): number | null {
  const { own, ace, from, to, ownSlowing, aceSlowing } = it;
  if (aceSlowing.shed < BRAKED || ownSlowing.shed < BRAKED) return null;
  const onEntry = lostBetween(own, ace, from, aceSlowing.slowest);
  if (onEntry < ENTRY_SHARE * lostBetween(own, ace, from, to)) return null;
  return atLeast(LEAST.earlyMetres, -brakingShift(it, ONSETS[0]));
}

/** How far outside the ace the car was: at the apex, or on the whole where the ace hugs the inside. */
function missedApex({ own, ace, turn, from, to }: Evidence): number | null {
  if (own.speed[turn.apex] < CRAWLING * ace.speed[turn.apex]) return null;
  const through = span(Math.max(from, turn.from), Math.min(to, turn.to + 1));
  const inward = ({ offset }: LapLog, i: number): number => offset[i] * turn.side;
  const wide = (i: number): number => inward(ace, i) - inward(own, i);
  const nearest = largest(through.map((i) => inward(ace, i)));
  const hugged = through.filter((i) => inward(ace, i) > nearest - HUG_METRES);
  const onTheWhole = sum(hugged.map(wide)) / (hugged.length || 1);
  return atLeast(LEAST.apexMetres, Math.max(wide(turn.apex), onTheWhole));
}

function lateThrottle({ own, ace, aceSlowing, spacing }: Evidence): number | null {
  if (aceSlowing.shed < BRAKED) return null;
  const picksUp = ({ throttle }: LapLog): number => {
    let i = aceSlowing.slowest;
    for (let metres = 0; metres < PICK_UP_METRES && i < throttle.length; i++) {
      metres += throttle[i] * spacing;
    }
    return i;
  };
  return atLeast(LEAST.throttleMetres, (picksUp(own) - picksUp(ace)) * spacing);
}

function slowCorner({ own, ace, ownSlowing, aceSlowing }: Evidence): number | null {
  if (aceSlowing.shed < BRAKED) return null;
  return atLeast(LEAST.cornerSpeed, ace.speed[aceSlowing.slowest] - own.speed[ownSlowing.slowest]);
}

const shortOf =
  (control: 'throttle' | 'burning', least: number) =>
  ({ own, ace, from, to, spacing }: Evidence): number | null =>
    atLeast(least, spacing * sum(span(from, to).map((i) => ace[control][i] - own[control][i])));

/** Each gives its amount, or null. The first that does is the cause, so a root precedes what it leads to. */
const CHECKS: Record<Fault['cause'], (evidence: Evidence) => number | null> = {
  'late-braking': lateBraking,
  wall: happened('wall'),
  spin: happened('spin'),
  recovery: happened('recovery'),
  'off-road': ({ own, ace, from, to, spacing }) => {
    const [ours, theirs] = [own, ace].map((log) => countOf(log, 'off-road', from, to));
    return atLeast(LEAST.offRoadMetres, (ours - theirs) * spacing);
  },
  'early-braking': earlyBraking,
  'needless-braking': ({ ownSlowing, aceSlowing }) =>
    aceSlowing.shed < BRAKED && ownSlowing.shed > aceSlowing.shed + BRAKED ? 0 : null,
  'missed-apex': missedApex,
  'late-throttle': lateThrottle,
  'slow-corner': slowCorner,
  'part-throttle': shortOf('throttle', LEAST.liftMetres),
  'unused-nitro': shortOf('burning', LEAST.nitroMetres),
};

/** Null where the two were driven alike, as when speed was only lacking from the turn before. */
export function faultIn(comparison: Comparison): Fault | null {
  const { own, ace, from, to, turn } = comparison;
  // Beyond the turn's end a car may already be slowing for the next.
  const until = Math.min(to, Math.max(turn.to, Math.round((turn.apex + to) / 2)));
  const [ownSlowing, aceSlowing] = [own, ace].map((log) => slowingIn(log, from, until));
  for (const [cause, check] of Object.entries(CHECKS)) {
    const amount = check({ ...comparison, ownSlowing, aceSlowing });
    if (amount !== null) return { cause: cause as Fault['cause'], amount };
  }
  return null;
}
