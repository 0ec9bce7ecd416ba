import { MEASURES } from '../../src/profile/medals';
import { resultAtPar } from './career-runs';

/** A rival's character moves its pace by a point or two. The newcomer has none. */
const CHARACTERS = [1, 2, 3];

/** A person's first attempt is more cautious than the stand-in's, and has one bad moment. */
const FIRST_ATTEMPT = 1.12;
const BAD_MOMENT_SECONDS = 6;

/** What passing the field costs. Measured in traffic, a threshold would depend on one lucky gap. */
const TRAFFIC_SECONDS = 3;

/** Seconds allowed over the simulated figure, where that is near 0 and a share of it would be too. */
const ALLOWANCES = { precision: { gold: 0.5, bronze: 6 }, consistency: { gold: 0.2, bronze: 4 } };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const upToTenth = (seconds) => Math.ceil(seconds * 10) / 10;

/** Gold is what a hard rival does, and bronze what the newcomer does, with room to spare. */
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
    // Silver is a clear step up from the newcomer: a quarter of the way to gold.
    const thresholds = [bronzeTime, (3 * first + good) / 4 + traffic, good + traffic];
    return { thresholds: thresholds.map(upToTenth), limitSeconds: null };
  }
  const gold = good + allowance.gold;
  const bronze = Math.max(first, good) + allowance.bronze;
  return { thresholds: [bronze, (bronze + 2 * gold) / 3, gold].map(upToTenth), limitSeconds };
}
