import type { RaceWorld } from '../../../components/world';
import { message, type Message, type Wording } from '../../formats/message';
import { formatTime } from '../../layout/format';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { Entry } from '../entry';
import { seasonChase } from '../season/chase';
import { EVENTS, type CareerEvent, type Objective } from './events';
import { judge, MEDAL_NAMES, targetsOf } from './medals';
import { SERIES } from './series';

interface Description {
  name: Message;
  brief: Message;
  /** The running figure, with what the HUD calls it. The race clock needs no second showing. */
  tally: ((value: number) => Message) | null;
  format: (value: number) => Wording;
  /** For a target that follows the tally, which has said what is counted. */
  terse?: (value: number) => Wording;
}

const recoveries = (count: number): Message => message('unit.recoveries', { count });
const seconds = (value: number): Message => message('unit.seconds', { seconds: value });

export const OBJECTIVES: Readonly<Record<Objective, Description>> = {
  time: {
    name: message('objective.time'),
    brief: message('objective.time.brief'),
    tally: null,
    format: formatTime,
  },
  endurance: {
    name: message('objective.endurance'),
    brief: message('objective.endurance.brief'),
    tally: null,
    format: formatTime,
  },
  clean: {
    name: message('objective.clean'),
    brief: message('objective.clean.brief'),
    tally: (value) => message('objective.clean.tally', { value }),
    format: recoveries,
    terse: (count) => message('unit.count', { count }),
  },
  precision: {
    name: message('objective.precision'),
    brief: message('objective.precision.brief'),
    tally: (value) => message('objective.precision.tally', { value }),
    format: seconds,
  },
  consistency: {
    name: message('objective.consistency'),
    brief: message('objective.consistency.brief'),
    tally: (value) => message('objective.consistency.tally', { value }),
    format: seconds,
  },
};

/** No measure falls as a race goes on, so judging it so far gives the best medal still on. */
function chase(
  event: CareerEvent,
  { checkpoint }: RaceWorld,
  car: number,
  timeSeconds: number,
): Message {
  const { medal, value, inTime } = judge(event, {
    timeSeconds,
    recoveries: checkpoint.recoveries[car],
    offRoadSeconds: checkpoint.offRoadSeconds[car],
    lapSeconds: [...checkpoint.lapSeconds[car]],
  });
  const { tally, format, terse = format } = OBJECTIVES[event.objective];
  const { thresholds, limitSeconds } = targetsOf(event);
  if (!inTime) return message('chase.overTime');
  const target = medal
    ? message('chase.target', {
        metal: MEDAL_NAMES[medal],
        threshold: terse(thresholds[medal - 1]),
      })
    : message('chase.missed');
  const line = tally ? message('chase.withTally', { tally: tally(value), target }) : target;
  if (!medal || limitSeconds === null) return line;
  return message('chase.withLimit', { chase: line, limit: formatTime(limitSeconds) });
}

/** What the HUD shows of the entry's aim, for the car that it follows. */
export function objectiveLine(
  entry: Entry,
  world: RaceWorld,
  { car, hud }: Pick<Viewpoint, 'car' | 'hud'>,
): Message | null {
  if (entry.kind === 'quick' || entry.kind === 'daily') return null;
  if (entry.kind === 'career') return chase(EVENTS[entry.event], world, car, hud.raceSeconds);
  if (entry.kind === 'season') return seasonChase(entry, world, car);
  const { name, circuits } = SERIES[entry.series];
  return message('chase.round', { series: name, round: entry.round + 1, rounds: circuits.length });
}
