import { formatDelta, formatTime } from '../layout/format';
import { adviceOf, coachLap, quickestOf, type Coaching } from '../race/coach';
import { lapsIn } from '../race/coach/laps';
import { coachReport } from '../race/coach/report';
import { adviceLine, excuseLines } from '../race/coach/wording';
import type { Recording } from '../race/replay/recording';
import type { RaceSetup } from '../race/setup';
import { say, t } from '../text';
import { formatTable } from './table';

const FIRST_CAR = 1;

/** Null where the first car completed no lap, or an ace cannot. */
export function coachFirstCar(setup: RaceSetup, recording: Recording): Coaching | null {
  const lap = quickestOf(lapsIn(recording.footage, FIRST_CAR));
  return lap ? coachLap(setup, recording, lap) : null;
}

export function coachText(coaching: Coaching | null): string {
  if (!coaching) return 'Coach: the first car has no lap that an ace can be compared with.';
  const { lapSeconds, referenceSeconds, sections } = coachReport(coaching);
  const rows = sections.map(({ turn, fromMetres, toMetres, lostSeconds, cause }) => [
    String(turn),
    cause ?? '-',
    `${fromMetres.toFixed(0)} m`,
    `${toMetres.toFixed(0)} m`,
    formatDelta(lostSeconds),
  ]);
  const advice = adviceOf(coaching).map((it) => say(adviceLine(it, 'kmh')));
  return [
    `Coach: ${formatTime(lapSeconds)} against an ace's ${formatTime(referenceSeconds)}`,
    '',
    formatTable(['Turn', 'Cause', 'From', 'To', 'Lost'], rows),
    '',
    ...(advice.length > 0 ? advice : [t('coach.nothing')]),
    ...excuseLines(coaching).map(say),
  ].join('\n');
}
