import type { RaceEvent } from '../../../components/events';
import type { RaceInput } from '../../../components/inputs';
import { readColumns } from '../../formats/columns';
import {
  CHANNELS,
  readReel,
  REEL_TICKS,
  storeOf,
  writeReel,
  type Reel,
  type ReelLayout,
  type WrittenReel,
} from './reel';
import { OpenReel } from './reel/open-reel';

/** Before compression. Beyond it the oldest reels go. */
export const MOST_TAPE_BYTES = 100_000_000;

/** A full reel is written a step at a time, so often that it is done before the next is full. */
const WRITING_TICKS = Math.floor(REEL_TICKS / (CHANNELS.length + 2));

/** What happened between two ticks. */
export interface Footage extends ReelLayout {
  firstTick: number;
  lastTick: number;
  /** Counted from 0, at the first tick. */
  reel(index: number): Reel;
}

export const reelCount = ({
  firstTick,
  lastTick,
}: Pick<Footage, 'firstTick' | 'lastTick'>): number =>
  Math.max(1, Math.ceil((lastTick - firstTick) / REEL_TICKS));

/** The last offset of a reel, which only for the last reel may be short. */
export const ticksOfReel = (
  { firstTick, lastTick }: Pick<Footage, 'firstTick' | 'lastTick'>,
  index: number,
): number => Math.min(REEL_TICKS, lastTick - firstTick - index * REEL_TICKS);

export interface WrittenFootage extends Footage {
  written(index: number): WrittenReel;
}

type Writing = ReturnType<typeof writeReel>;

/** Does at once what a generator would do in steps. */
export function lastOf<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Records the shown fields of a race, tick by tick. A tick that comes again replaces what followed it. */
export class Tape {
  private readonly layout: ReelLayout;
  private open: OpenReel;
  /** The reel before the open one, as it was captured, so that going back into it loses nothing. */
  private previous: OpenReel;
  /** Whether it is: after going back, it is only room for the next. */
  private hasPrevious = false;
  /** Set until that reel is among the written ones. */
  private writing: Writing | null = null;
  /** Each with where it starts and ends among the bytes of all reels, dropped ones too. */
  private reels: (WrittenReel & { start: number; end: number })[] = [];
  private firstTick: number;
  private openTick: number;
  /** The tick at which the race was over, and from which it may since have moved on. */
  private endTick = NaN;

  /** `race` has some or all of the fields of a RaceView, and stands at `tick`. */
  constructor(
    race: object,
    carCount: number,
    tick: number,
    private readonly mostBytes = MOST_TAPE_BYTES,
  ) {
    this.layout = { channels: CHANNELS.filter(([name]) => storeOf(race, name)), carCount };
    this.open = new OpenReel(race, this.layout);
    this.previous = new OpenReel(race, this.layout);
    this.firstTick = this.openTick = tick;
    this.open.begin();
  }

  /** Call once the race has come to `tick`, with what entered it and what happened on the way. */
  record(tick: number, events: readonly RaceEvent[], inputs: readonly RaceInput[]): void {
    if (tick <= this.firstTick) return this.beginAt(tick);
    this.windBack(tick - 1);
    this.endTick = NaN;
    const offset = tick - this.openTick;
    this.open.capture(offset, events, inputs);
    const step = offset % WRITING_TICKS === 0 ? this.writing?.next() : undefined;
    if (step?.done) this.keep(step.value);
    if (offset === REEL_TICKS) this.changeReel();
  }

  /** Call when the tick just recorded is the last, if the race may go on unrecorded. */
  end(tick: number): void {
    this.standAt(tick);
    this.endTick = tick;
  }

  /** All up to `lastTick`, where the race now stands or ended. Later ticks do not change it. */
  footage(lastTick: number): WrittenFootage {
    this.standAt(lastTick);
    if (this.writing) this.keep(lastOf(this.writing));
    const { layout, firstTick } = this;
    const span = { firstTick, lastTick };
    const reels: WrittenReel[] = [...this.reels];
    if (reels.length < reelCount(span)) {
      reels.push(lastOf(writeReel(this.open, layout, lastTick - this.openTick)));
    }
    const reel = (index: number): Reel => this.read(reels[index], ticksOfReel(span, index));
    return { ...layout, ...span, reel, written: (index) => reels[index] };
  }

  /** The same without writing the latest reels: good only for paths, and until the next tick. */
  glimpse(lastTick: number): Footage {
    this.standAt(lastTick);
    const { layout, firstTick } = this;
    const open = (this.openTick - firstTick) / REEL_TICKS;
    const reel = (index: number): Reel => {
      if (index === open) return this.open;
      if (index === open - 1 && this.hasPrevious) return this.previous;
      return this.read(this.reels[index], REEL_TICKS);
    };
    return { ...layout, firstTick, lastTick, reel };
  }

  private standAt(tick: number): void {
    if (tick < this.firstTick) this.beginAt(tick);
    this.windBack(tick);
    if (tick !== this.endTick) this.open.sampleLast();
  }

  private read({ head, columns }: WrittenReel, ticks: number): Reel {
    return readReel(head, readColumns(columns), this.layout, ticks) as Reel;
  }

  /** For a race that has gone back to before what is still kept. */
  private beginAt(tick: number): void {
    this.reels = [];
    this.writing = null;
    this.hasPrevious = false;
    this.firstTick = this.openTick = tick;
    this.open.begin();
  }

  private windBack(tick: number): void {
    if (tick < this.openTick) {
      const index = Math.floor((tick - this.firstTick) / REEL_TICKS);
      const [reopened] = this.reels.splice(index);
      if (this.hasPrevious && tick >= this.openTick - REEL_TICKS) this.swap();
      else this.open.load(this.read(reopened, REEL_TICKS));
      this.writing = null;
      this.hasPrevious = false;
      this.openTick = this.firstTick + index * REEL_TICKS;
    }
    this.open.cutAfter(tick - this.openTick);
  }

  private swap(): void {
    [this.open, this.previous] = [this.previous, this.open];
  }

  private changeReel(): void {
    if (this.writing) this.keep(lastOf(this.writing));
    this.swap();
    this.hasPrevious = true;
    this.writing = writeReel(this.previous, this.layout, REEL_TICKS);
    this.openTick += REEL_TICKS;
    this.open.begin();
  }

  private keep(reel: WrittenReel): void {
    const { reels } = this;
    const start = reels.at(-1)?.end ?? 0;
    const end = start + reel.columns.length + JSON.stringify(reel.head).length;
    this.writing = null;
    reels.push({ ...reel, start, end });
    while (reels.length > 1 && end - reels[0].start > this.mostBytes) {
      reels.shift();
      this.firstTick += REEL_TICKS;
    }
  }
}
