import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';

/** How far a rollback may move an event that is still the same one. */
const SAME_TICKS = { knock: TICKS_PER_SECOND / 2, other: 2 * TICKS_PER_SECOND };
/** Below this impulse / mass, in m/s, a contact is a rub, which is shown tick by tick. */
const KNOCK_DELTA_V = 0.7;
/** A knock that turns out this many times harder is news after all. */
const HARDER = 3;

function keyOf(event: RaceEvent): string {
  if (event.kind === 'contact') return `knock ${event.contact.car} ${event.contact.other}`;
  if (event.kind === 'light') return `light ${event.count}`;
  return `${event.kind} ${'car' in event ? event.car : ''} ${'gate' in event ? event.gate : ''}`;
}

/** Passes each event to the picture and the sound once, however often its tick is run. */
export class Once {
  private readonly told = new Map<string, { tick: number; force: number; undone: boolean }>();
  private events: RaceEvent[] = [];

  /** The ticks from this one on are about to be run again. */
  rollBack(tick: number): void {
    for (const [key, told] of this.told) {
      if (told.tick >= tick) told.undone = true;
      else if (told.tick < tick - SAME_TICKS.other) this.told.delete(key);
    }
  }

  readonly hear = (events: readonly RaceEvent[], tick: number, again: boolean): void => {
    for (const event of events) {
      const rub = event.kind === 'contact' && event.deltaV < KNOCK_DELTA_V;
      if (rub ? !again : this.isNews(event, tick)) this.events.push(event);
    }
  };

  /** What has happened since the last call. */
  take(): readonly RaceEvent[] {
    return this.events.splice(0);
  }

  private isNews(event: RaceEvent, tick: number): boolean {
    const key = keyOf(event);
    const knock = event.kind === 'contact';
    const force = knock ? event.deltaV : 1;
    const told = this.told.get(key);
    if (!told || tick >= told.tick + SAME_TICKS[knock ? 'knock' : 'other']) {
      this.told.set(key, { tick, force, undone: false });
      return true;
    }
    if (told.undone && force < HARDER * told.force) return false;
    told.tick = Math.max(told.tick, tick);
    told.force = Math.max(told.force, force);
    return true;
  }
}
