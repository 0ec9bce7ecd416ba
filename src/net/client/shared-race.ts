import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';
import { clamp } from '../../../systems/model/scalar';
import type { CompiledCircuit } from '../../circuit/compile';
import type { SavedRace } from '../../race/race';
import type { RaceCard, Request } from '../protocol';
import { Prediction } from '../rollback/prediction';
import type { Change } from '../rollback/simulation';
import { AWAY, held, RECOVER } from '../rollback/word';
import { SeatedRace } from '../seated-race';
import { MOST_CHANGES, readFrame, writeDrive, writeJson } from '../wire';
import { Once } from './once';
import { Pace, SEND_TICKS } from './pace';
import { Smoothing } from './smoothing';

/** With nothing heard for this long, guessing on would only make a wilder correction. */
const MOST_LEAD_TICKS = 3 * TICKS_PER_SECOND;
/** A stick on a fast screen would otherwise make a change on every tick. */
const CHANGE_TICKS = 2;
/** With nothing new to say, a client still says that it is there. */
const BEAT_TICKS = 12;

/** A client's way to its room. */
export interface Line {
  send(bytes: Uint8Array): void;
  /** A steady clock. */
  seconds(): number;
}

/** One race of a room, as one client runs it. */
export class SharedRace {
  readonly confirmed: SeatedRace;
  readonly predicted: SeatedRace;
  readonly prediction: Prediction<SavedRace, RaceEvent>;
  readonly smoothing: Smoothing;
  readonly events = new Once();
  /** Whether the server's clock runs, which it does once everybody has the circuit. */
  started = false;
  /** How often the confirmed race has had to be put right. */
  repairs = 0;

  private pace = new Pace();
  /** False while the server's state is awaited. */
  private inStep = false;
  private unsent: Change[] = [];
  /** The word that the server will hold, once it has heard all. */
  private word = AWAY;
  private changedAt = -Infinity;
  private sentAt = -Infinity;
  private changeSentAt = -Infinity;

  /** `seat` is -1 for someone who only watches. */
  constructor(
    readonly card: RaceCard,
    readonly circuit: CompiledCircuit,
    readonly seat: number,
    private readonly line: Line,
  ) {
    this.confirmed = new SeatedRace({ ...card.setup, circuit });
    this.predicted = new SeatedRace({ ...card.setup, circuit });
    // The same object, or a restore would have what is derived from it made again.
    this.predicted.restore(this.confirmed.save());
    this.prediction = new Prediction(this.confirmed, this.predicted, seat, this.events.hear);
    this.smoothing = new Smoothing(this.predicted.race.world);
  }

  /** How far the present lies between the last two ticks. */
  get alpha(): number {
    return clamp(this.pace.position - this.predicted.now, 0, 1);
  }

  /** Call on each new connection, of which the server knows nothing yet. */
  enter(): void {
    this.pace = new Pace();
    this.unsent = [];
    this.word = AWAY;
    this.askForState();
  }

  takeState(saved: string, words: number[]): void {
    this.prediction.reset(this.confirmed.read(saved), words);
    this.inStep = true;
  }

  takeFrame(bytes: Uint8Array): void {
    const { frame, lag } = readFrame(bytes);
    this.started = true;
    if (!Number.isNaN(lag)) this.pace.note(lag);
    if (!this.inStep || this.prediction.confirm(frame)) return;
    this.repairs++;
    this.askForState();
  }

  /** Runs a frame. `wish` gives this seat's word for each new tick. */
  advance(seconds: number, wish: () => number): void {
    const { prediction, predicted, pace } = this;
    const clock = this.line.seconds() * TICKS_PER_SECOND;
    if (prediction.mistaken) {
      this.events.rollBack(this.confirmed.now);
      this.smoothing.absorb(() => prediction.correct());
    }
    const paced = pace.pass(seconds, clock);
    while (paced && predicted.now + 1 <= pace.position && prediction.lead < MOST_LEAD_TICKS) {
      const wished = this.seat < 0 ? AWAY : wish();
      const takes = wished & RECOVER || predicted.now >= this.changedAt + CHANGE_TICKS;
      prediction.predict(takes ? this.note(wished) : this.word);
    }
    this.smoothing.pass(seconds);
    // Less half a tick, so that two frames at 60 Hz always make the interval.
    const changed = this.unsent.length > 0 && clock - this.changeSentAt >= SEND_TICKS - 0.5;
    if (changed || clock - this.sentAt >= BEAT_TICKS) this.flush();
  }

  /** Hands the car to the AI at once, as there may be no more frames. */
  letGo(): void {
    this.note(AWAY);
    this.flush();
  }

  private note(word: number): number {
    if (word !== this.word) this.unsent.push({ tick: (this.changedAt = this.predicted.now), word });
    this.word = held(word);
    return word;
  }

  private flush(): void {
    this.sentAt = this.line.seconds() * TICKS_PER_SECOND;
    const changes = this.unsent.splice(0).slice(-MOST_CHANGES);
    if (changes.length > 0) this.changeSentAt = this.sentAt;
    this.line.send(writeDrive({ sentAt: this.sentAt, changes }));
  }

  private askForState(): void {
    this.inStep = false;
    const request: Request = { kind: 'state', race: this.card.number };
    this.line.send(writeJson('request', request));
  }
}
