// When each car first passed each mark along the race, as a real timing loop would record.

import { TICK_SECONDS } from '../../components/clock';
import type { Hud } from '../../components/hud';
import type { RaceWorld } from '../../components/world';
import { lerp } from '../model/scalar';

const MARK_METRES = 10;
/** Marks remembered per car. A lead longer than they cover has no time. */
const MARKS = 1024;
/** Adding to a list copies it, so the long one takes this many at a time. */
const RECENT_MARKS = 32;

export function passMarks({ hud, checkpoint, clock }: RaceWorld, car: number): void {
  while ((hud.lastMark[car] + 1) * MARK_METRES <= checkpoint.raceDistance[car]) {
    hud.lastMark[car]++;
    // A car that is put down past a mark was never timed there.
    const seconds = clock.tick < 0 ? NaN : clock.tick * TICK_SECONDS;
    hud.recentMarks[car] = [...hud.recentMarks[car], seconds];
    if (hud.recentMarks[car].length < RECENT_MARKS) continue;
    hud.olderMarks[car] = hud.olderMarks[car].concat(hud.recentMarks[car]).slice(-MARKS);
    hud.recentMarks[car] = [];
  }
}

/** NaN for a mark that is no longer remembered. */
function secondsAt(hud: Hud, car: number, marksBack: number): number {
  const recent = hud.recentMarks[car];
  if (marksBack < recent.length) return recent[recent.length - 1 - marksBack];
  const older = hud.olderMarks[car];
  const index = older.length + recent.length - 1 - marksBack;
  return index >= 0 ? older[index] : NaN;
}

/** Seconds since the car one place ahead was where this one is now; NaN before the start line. */
export function gapAhead({ hud, checkpoint, clock, standings }: RaceWorld, car: number): number {
  if (checkpoint.place[car] < 2) return NaN;
  const leader = standings[checkpoint.place[car] - 2];
  if (checkpoint.finished[car]) return checkpoint.timeSeconds[car] - checkpoint.timeSeconds[leader];
  const position = checkpoint.raceDistance[car] / MARK_METRES;
  const mark = Math.floor(position);
  const marksAhead = hud.lastMark[leader] - mark;
  if (!(mark >= 0 && marksAhead >= 0)) return NaN;

  const now = clock.tick * TICK_SECONDS;
  const span = marksAhead > 0 ? 1 : checkpoint.raceDistance[leader] / MARK_METRES - mark;
  const next = marksAhead > 0 ? secondsAt(hud, leader, marksAhead - 1) : now;
  const gap = now - lerp(secondsAt(hud, leader, marksAhead), next, (position - mark) / span);
  return Number.isFinite(gap) ? Math.max(0, gap) : NaN;
}
