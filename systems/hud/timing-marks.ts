import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { lerp } from '../model/scalar';

const MARK_METRES = 10;
/** Marks remembered per car. A lead longer than they cover has no time. */
const MARKS = 1024;

/** When each car first passed each mark along the race, as a real timing loop would record. */
export class TimingMarks {
  private readonly seconds: Float64Array[] = [];
  private readonly passed: number[] = [];

  constructor(private readonly world: RaceWorld) {
    for (const car of world.cars) {
      this.seconds[car] = new Float64Array(MARKS).fill(NaN);
      this.passed[car] = Math.floor(Math.max(-1, world.checkpoint.raceDistance[car] / MARK_METRES));
    }
  }

  update(): void {
    const { cars, checkpoint, clock } = this.world;
    for (const car of cars) {
      while ((this.passed[car] + 1) * MARK_METRES <= checkpoint.raceDistance[car]) {
        this.seconds[car][++this.passed[car] % MARKS] = clock.tick * TICK_SECONDS;
      }
    }
  }

  /** Seconds since the leader was where the follower is now; null before the start line. */
  gap(leader: number, follower: number): number | null {
    const { checkpoint, clock } = this.world;
    if (checkpoint.finished[follower]) {
      return checkpoint.timeSeconds[follower] - checkpoint.timeSeconds[leader];
    }
    const position = checkpoint.raceDistance[follower] / MARK_METRES;
    const mark = Math.floor(position);
    const marksAhead = this.passed[leader] - mark;
    if (mark < 0 || marksAhead < 0 || marksAhead >= MARKS) return null;

    const now = clock.tick * TICK_SECONDS;
    const times = this.seconds[leader];
    const span = marksAhead > 0 ? 1 : checkpoint.raceDistance[leader] / MARK_METRES - mark;
    const next = marksAhead > 0 ? times[(mark + 1) % MARKS] : now;
    const gap = now - lerp(times[mark % MARKS], next, (position - mark) / span);
    return Number.isFinite(gap) ? Math.max(0, gap) : null;
  }
}
