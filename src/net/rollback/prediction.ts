import type { Frame, SeatChange, Simulation } from './simulation';
import { held } from './word';

/** Hears each tick's events. `again` is set for a tick that was run before, on other guesses. */
export type Listener<Event> = (events: readonly Event[], tick: number, again: boolean) => void;

/**
 * A client's two copies of a race. The confirmed one runs only the server's ticks. The predicted one
 * runs ahead, guessing that the others hold what they held, and starts again from the confirmed one
 * when a guess proves wrong.
 */
export class Prediction<Saved, Event> {
  /** What each seat holds in the confirmed race. */
  private words: number[] = [];
  /** The words of each tick from the confirmed one to the predicted one. */
  private guesses: number[][] = [];
  /** The others' changes that the server has heard, and not yet run. */
  private early: SeatChange[] = [];
  private wrong = false;

  /** `seat` is -1 for someone who only watches. */
  constructor(
    private readonly confirmed: Simulation<Saved, Event>,
    private readonly predicted: Simulation<Saved, Event>,
    private readonly seat: number,
    private readonly listener: Listener<Event>,
  ) {}

  /** How many ticks are guessed. */
  get lead(): number {
    return this.guesses.length;
  }

  /** Whether `correct` has anything to do. */
  get mistaken(): boolean {
    return this.wrong;
  }

  /** Takes the server's own state for the confirmed race. */
  reset(saved: Saved, words: readonly number[]): void {
    const skipped = -this.confirmed.now;
    this.confirmed.restore(saved);
    this.guesses.splice(0, skipped + this.confirmed.now);
    this.words = [...words];
    this.early = [];
    this.wrong = true;
  }

  /** Returns false if the confirmed race is then not the server's. */
  confirm({ from, to, changes, hash }: Frame): boolean {
    const { confirmed, words } = this;
    if (from !== confirmed.now) return false;
    for (let tick = from, next = 0; tick < to; tick++) {
      for (; changes[next]?.tick === tick; next++) words[changes[next].seat] = changes[next].word;
      confirmed.tick(words);
      const guess = this.guesses.shift();
      this.wrong ||= !guess || guess.some((word, seat) => word !== words[seat]);
      for (let seat = 0; seat < words.length; seat++) words[seat] = held(words[seat]);
    }
    const news = changes.filter(({ tick, seat }) => tick >= to && seat !== this.seat);
    this.wrong ||= news.some(({ tick }) => tick < this.predicted.now);
    this.early = [...this.early.filter(({ tick }) => tick >= to), ...news];
    return hash === null || hash === confirmed.hash();
  }

  /** Rolls back, and runs the guessed ticks again with what is now known. */
  correct(): void {
    this.wrong = false;
    this.predicted.restore(this.confirmed.save());
    for (const guess of this.guesses.splice(0)) this.run(guess[this.seat], true);
  }

  /** Runs one more tick, with this seat's word. */
  predict(word: number): void {
    this.run(word, false);
  }

  private run(word: number, again: boolean): void {
    const { predicted, seat } = this;
    const guess = this.words.slice();
    const tick = predicted.now;
    for (const it of this.early) {
      if (it.tick <= tick) guess[it.seat] = it.tick === tick ? it.word : held(it.word);
    }
    if (seat >= 0) guess[seat] = word;
    this.guesses.push(guess);
    this.listener(predicted.tick(guess), tick, again);
  }
}
