import { REEL_TICKS, type Reel } from './reel';
import type { Curve } from './reel/curves';
import { reelCount, type Footage } from './tape';

interface Loaded {
  index: number;
  /** The tick at offset 0. */
  start: number;
  reel: Reel;
  /** Made on first need. */
  curves: (Curve | undefined)[];
}

/** Reads footage at any tick. It keeps the last two reels, as a frame may lie across a join. */
export class FootageReader {
  private loaded: Loaded[] = [];

  constructor(private readonly footage: Footage) {}

  /** The reel on which the race comes to `tick`, or else the nearest. */
  reelAt(tick: number): Pick<Loaded, 'start' | 'reel' | 'curves'> {
    const { footage } = this;
    const wanted = Math.ceil((tick - footage.firstTick) / REEL_TICKS) - 1;
    const index = Math.max(0, Math.min(wanted, reelCount(footage) - 1));
    const known = this.loaded.find((it) => it.index === index);
    if (known) return known;
    const start = footage.firstTick + index * REEL_TICKS;
    this.loaded = [
      { index, start, reel: footage.reel(index), curves: [] },
      ...this.loaded.slice(0, 1),
    ];
    return this.loaded[0];
  }

  /** -1 where the footage has none of that name. */
  channelNamed(name: string): number {
    return this.footage.channels.findIndex(([other]) => other === name);
  }

  valueAt(tick: number, channel: number, car: number): number {
    if (channel < 0) return 0;
    const { start, reel, curves } = this.reelAt(tick);
    const curve = (curves[channel * this.footage.carCount + car - 1] ??= reel.curve(
      channel,
      car - 1,
    ));
    return curve(Math.max(0, tick - start));
  }
}
