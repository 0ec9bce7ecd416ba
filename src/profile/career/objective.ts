import type { RaceWorld } from '../../../components/world';
import { formatTime } from '../../layout/format';
import type { Entry } from '../entry';
import { EVENTS, type CareerEvent, type Objective } from './events';
import { judge, MEDAL_NAMES, targetsOf } from './medals';
import { SERIES } from './series';

interface Wording {
  name: string;
  brief: string;
  /** What the HUD calls the running figure. The race clock needs no second showing. */
  tally: string | null;
  format: (value: number) => string;
}

const seconds = (value: number): string => `${value.toFixed(2)} s`;

export const OBJECTIVES: Readonly<Record<Objective, Wording>> = {
  time: { name: 'Time', brief: 'Beat the clock', tally: null, format: formatTime },
  endurance: {
    name: 'Endurance',
    brief: 'Beat the clock over a long run',
    tally: null,
    format: formatTime,
  },
  clean: {
    name: 'Clean',
    brief: 'Use as few recoveries as you can',
    tally: 'Recoveries',
    format: String,
  },
  precision: {
    name: 'Precision',
    brief: 'Spend as little time off the road as you can',
    tally: 'Off road',
    format: seconds,
  },
  consistency: {
    name: 'Consistency',
    brief: 'Keep your slowest lap close to your best',
    tally: 'Lap spread',
    format: seconds,
  },
};

/** No measure falls as a race goes on, so judging it so far gives the best medal still on. */
function chase(event: CareerEvent, { checkpoint, cars, hud }: RaceWorld): string {
  const [player] = cars;
  const { medal, value, inTime } = judge(event, {
    timeSeconds: hud.raceSeconds,
    recoveries: checkpoint.recoveries[player],
    offRoadSeconds: checkpoint.offRoadSeconds[player],
    lapSeconds: checkpoint.lapSeconds[player],
  });
  const { tally, format } = OBJECTIVES[event.objective];
  const { thresholds, limitSeconds } = targetsOf(event);
  if (!inTime) return 'Over the time limit';
  const parts = [
    medal ? `${MEDAL_NAMES[medal]} ${format(thresholds[medal - 1])}` : 'Bronze missed',
  ];
  if (tally) parts.unshift(`${tally} ${format(value)}`);
  if (medal && limitSeconds !== null) parts.push(`Limit ${formatTime(limitSeconds)}`);
  return parts.join(' · ');
}

/** What the HUD shows of the entry's aim. */
export function objectiveLine(entry: Entry, world: RaceWorld): string | null {
  if (entry.kind === 'quick') return null;
  if (entry.kind === 'career') return chase(EVENTS[entry.event], world);
  const { name, circuits } = SERIES[entry.series];
  return `${name} · Round ${entry.round + 1} of ${circuits.length}`;
}
