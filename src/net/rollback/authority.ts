import { TICKS_PER_SECOND } from '../../../components/clock';
import type { Change, Frame, SeatChange, Simulation } from './simulation';
import { AWAY, differsMuch, held, RECOVER } from './word';

/** The AI takes the car of someone who has not been heard for this long. */
const SILENT_TICKS = TICKS_PER_SECOND / 2;
/** No honest client is further ahead, or has more changes waiting. */
const MOST_AHEAD_TICKS = 5 * TICKS_PER_SECOND;
export const EARLY_TICKS = 60;
const HASH_TICKS = TICKS_PER_SECOND;

interface Seat {
  waiting: Change[];
  wanted: number;
  heardAt: number;
  /** The last change that was passed on early. */
  told: Change;
}

const emptySeat = (): Seat => ({
  waiting: [],
  wanted: AWAY,
  heardAt: -Infinity,
  told: { tick: -Infinity, word: AWAY },
});

/** The server's race. It waits for nobody: a change enters on its tick, or at once if it is late. */
export class Authority {
  /** What each seat holds. */
  readonly words: number[];
  private readonly seats: Seat[];
  private hashedAt = -Infinity;

  constructor(
    private readonly simulation: Simulation,
    seats: number,
  ) {
    this.seats = Array.from({ length: seats }, emptySeat);
    this.words = this.seats.map(() => AWAY);
  }

  hear(index: number, changes: readonly Change[]): void {
    const seat = this.seats[index];
    const { now } = this.simulation;
    seat.heardAt = now;
    for (const { tick, word } of changes) {
      seat.waiting.push({ tick: Math.min(tick, now + MOST_AHEAD_TICKS), word });
    }
    seat.waiting.splice(0, seat.waiting.length - MOST_AHEAD_TICKS);
  }

  vacate(index: number): void {
    this.seats[index] = emptySeat();
  }

  /** Runs to a tick, or to the end of the race. */
  runTo(last: number): Frame {
    const { simulation, words } = this;
    const from = simulation.now;
    const changes: SeatChange[] = [];
    while (simulation.now < last && !simulation.over) {
      const tick = simulation.now;
      for (let seat = 0; seat < words.length; seat++) {
        const word = this.take(this.seats[seat], tick);
        if (word !== words[seat]) changes.push({ tick, seat, word: (words[seat] = word) });
      }
      simulation.tick(words);
      for (let seat = 0; seat < words.length; seat++) words[seat] = held(words[seat]);
    }
    const to = simulation.now;
    this.addEarly(changes, to);
    const hashed = to - this.hashedAt >= HASH_TICKS;
    if (hashed) this.hashedAt = to;
    return { from, to, changes, hash: hashed ? simulation.hash() : null };
  }

  /** The sooner that the others hear of a large change, the less they have to correct. */
  private addEarly(changes: SeatChange[], now: number): void {
    this.seats.forEach((each, seat) => {
      for (const { tick, word } of each.waiting) {
        if (tick <= each.told.tick || tick < now || tick >= now + EARLY_TICKS) continue;
        if (!differsMuch(word, each.told.tick < now ? this.words[seat] : each.told.word)) continue;
        changes.push({ tick, seat, word });
        each.told = { tick, word };
      }
    });
  }

  private take(seat: Seat, tick: number): number {
    let recover = 0;
    while (seat.waiting.length > 0 && seat.waiting[0].tick <= tick) {
      const [{ word }] = seat.waiting.splice(0, 1);
      recover |= word & RECOVER;
      seat.wanted = held(word);
    }
    return tick - seat.heardAt > SILENT_TICKS ? AWAY : seat.wanted | recover;
  }
}
