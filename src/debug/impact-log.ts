import { TICK_SECONDS } from '../../components/clock';
import type { Rejection, Verdict } from '../../components/damage';
import type { ContactEvent, RaceEvent } from '../../components/events';
import type { Race } from '../race/race';

/** One contact, or a scrape: the same two bodies, rejected by the same rule, tick after tick. */
interface Impact {
  /** Seconds since GO, of the first tick and the last. */
  at: number;
  until: number;
  ticks: number;
  car: number;
  other: number;
  /** The most of any of its ticks. `deltaV` is impulse / mass. */
  speed: number;
  deltaV: number;
  verdict: Verdict;
}

const MOST_IMPACTS = 2000;

const RULES: Record<Rejection, string> = {
  'not-running': 'race not running',
  'first-tick': 'first tick',
  bodies: 'not a barrier or car',
  normal: 'normal not finite',
  impulse: 'impulse out of range',
  mass: 'mass out of range',
  speed: 'speed out of range',
  'too-gentle': 'too gentle',
  cooldown: 'cooldown',
  cap: 'damage at the cap',
};

export const describeVerdict = (verdict: Verdict): string =>
  verdict.counted ? `+${(100 * verdict.added).toFixed(1)}% damage` : RULES[verdict.reason];

/** Every contact of a race, with what the impact rule made of it. */
export class ImpactLog {
  /** Oldest first. */
  readonly impacts: Impact[] = [];
  /** The latest of each ordered pair of bodies. */
  private readonly latest = new Map<string, Impact>();

  /** Returns the way to stop. It watches ticks, not frames, since scrubbing drops its events unseen. */
  attach(race: Race): () => void {
    const watch = (events: readonly RaceEvent[]): void => this.note(race.now - 1, events);
    race.watchers.add(watch);
    return () => race.watchers.delete(watch);
  }

  /** Adds the contacts among `events`, after dropping any since `fromTick`, which have been undone. */
  note(fromTick: number, events: readonly RaceEvent[]): void {
    const { impacts } = this;
    while (impacts.length > 0 && impacts[impacts.length - 1].at > (fromTick + 0.5) * TICK_SECONDS) {
      impacts.pop();
      this.latest.clear();
    }
    for (const event of events) if (event.kind === 'contact') this.add(event);
  }

  clear(): void {
    this.impacts.length = 0;
    this.latest.clear();
  }

  private add({ at, contact, speed, deltaV, verdict }: ContactEvent): void {
    const { car, other } = contact;
    const last = this.latest.get(`${car} ${other}`);
    const goesOn = last && at > last.until && at - last.until < 1.5 * TICK_SECONDS;
    if (goesOn && !verdict.counted && describeVerdict(last.verdict) === describeVerdict(verdict)) {
      last.until = at;
      last.ticks++;
      last.speed = Math.max(last.speed, speed);
      last.deltaV = Math.max(last.deltaV, deltaV);
      return;
    }
    const impact = { at, until: at, ticks: 1, car, other, speed, deltaV, verdict };
    this.latest.set(`${car} ${other}`, impact);
    if (this.impacts.push(impact) > MOST_IMPACTS) this.impacts.shift();
  }
}
