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
  brakingMetres: 5,
  overspeed: 2,
  apexMetres: 1.5,
  throttleMetres: 6,
  cornerSpeed: 1.5,
  offRoadMetres: 6,
  liftMetres: 8,
  nitroMetres: 20,
};
/** Early braking is the cause where this share of the loss has come by the ace's slowest point. */
const ENTRY_SHARE = 0.4;

const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const largest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
const atLeast = (least: number, amount: number): number | null => (amount >= least ? amount : null);

const happened =
  (incident: Incident) =>
  ({ own, from, to }: Evidence): number | null =>
    countOf(own, incident, from, to) > 0 ? 0 : null;

function lateBraking(it: Evidence): number | null {
  const { own, ace, ownSlowing, aceSlowing } = it;
  if (aceSlowing.shed < BRAKED) return null;
  const zone = span(aceSlowing.begins, aceSlowing.slowest + 1);
  if (largest(zone.map((i) => own.speed[i] - ace.speed[i])) < LEAST.overspeed) return null;
  // Measured where the two had slowed to the same speed, since a slower car may rightly brake later.
  const late = zone.map((i) => {
    const same = zone.find((k) => ace.speed[k] <= own.speed[i]) ?? i;
    return i <= ownSlowing.begins + 1 ? i - same : 0;
  });
  return atLeast(LEAST.brakingMetres / 2, largest(late) * it.spacing);
}

function earlyBraking(it: Evidence): number | null {
  const { own, ace, from, to, ownSlowing, aceSlowing } = it;
  if (aceSlowing.shed < BRAKED || ownSlowing.shed < BRAKED) return null;
  const onEntry = lostBetween(own, ace, from, aceSlowing.slowest);
  if (onEntry < ENTRY_SHARE * lostBetween(own, ace, from, to)) return null;
  return atLeast(LEAST.brakingMetres, (aceSlowing.begins - ownSlowing.begins) * it.spacing);
}

function missedApex({ own, ace, turn, from, to }: Evidence): number | null {
  const through = span(Math.max(from, turn.from), Math.min(to, turn.to + 1));
  const nearest = ({ offset }: LapLog): number =>
    largest(through.map((i) => offset[i] * turn.side));
  return atLeast(LEAST.apexMetres, nearest(ace) - nearest(own));
}

function lateThrottle({ ownSlowing, aceSlowing, spacing }: Evidence): number | null {
  if (aceSlowing.shed < BRAKED) return null;
  return atLeast(LEAST.throttleMetres, (ownSlowing.ends - aceSlowing.ends) * spacing);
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
