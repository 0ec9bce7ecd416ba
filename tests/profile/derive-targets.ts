import { MEASURES } from '../../src/profile/career/medals';
import { resultAtPar } from './career-runs';

/** A rival's character moves its pace by a point or two. The newcomer has none. */
const CHARACTERS = [1, 2, 3];

/** A quick way through the field takes a gap or two, so a player gets several goes at it. */
const ATTEMPTS = 8;

/** A person's first attempt is more cautious than the stand-in's, and has one bad moment. */
const FIRST_ATTEMPT = 1.12;
const BAD_MOMENT_SECONDS = 6;

/** What passing the field costs. Measured in traffic, a threshold would depend on one lucky gap. */
const TRAFFIC_SECONDS = 3;

/** Seconds allowed over the simulated figure, where that is near 0 and a share of it would be too. */
const ALLOWANCES = { precision: { gold: 0.5, bronze: 6 }, consistency: { gold: 0.2, bronze: 4 } };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const upToTenth = (seconds) => Math.ceil(seconds * 10) / 10;

/**
 * The first run of the event as a player meets it that achieves `goal`, or else the best. An ace
 * drives where there is a field to pass, and a hard rival where there is none.
 */
export function attemptAt(drive, event, goal) {
  const measure = MEASURES[event.objective];
  const driver = event.field ? 'ace' : 'hard';
  let best = null;
  for (let seed = 1; seed <= ATTEMPTS; seed++) {
    const result = resultAtPar(drive, event, driver, { seed, clearRoad: !event.field });
    if (measure(result) <= goal) return result;
    if (!best || measure(result) < measure(best)) best = result;
  }
  return best;
}

/**
 * Gold is what a hard rival does, but never better than a run from the back of the grid has done.
 * Bronze is what the newcomer does, with room to spare.
 */
export function deriveTargets(drive, event) {
  const run = (driver, seed) => resultAtPar(drive, event, driver, { seed, clearRoad: true });
  const traffic = event.field ? TRAFFIC_SECONDS : 0;
  const newcomer = run('newcomer', 1);
  const bronzeTime = FIRST_ATTEMPT * newcomer.timeSeconds + BAD_MOMENT_SECONDS + traffic;
  const limitSeconds = Math.ceil(bronzeTime);
  if (event.objective === 'clean') return { thresholds: [2, 1, 0], limitSeconds };

  const measure = MEASURES[event.objective];
  const first = measure(newcomer);
  const good = median(CHARACTERS.map((seed) => measure(run('hard', seed))));
  const allowance = ALLOWANCES[event.objective];
  if (!allowance) {
    const goal = upToTenth(good + traffic);
    const gold = Math.max(good + traffic, measure(attemptAt(drive, event, goal)));
    // Silver is a clear step up from the newcomer: a quarter of the way to gold.
    const thresholds = [bronzeTime, (3 * (first + traffic) + gold) / 4, gold];
    return { thresholds: thresholds.map(upToTenth), limitSeconds: null };
  }
  const gold = good + allowance.gold;
  const bronze = Math.max(first, good) + allowance.bronze;
  return { thresholds: [bronze, (bronze + 2 * gold) / 3, gold].map(upToTenth), limitSeconds };
}
