import { BadInput } from '../../../formats/bad-input';
import { message, type Message } from '../../../formats/message';
import { LIMITS } from '../../file';
import { refuseLength } from '../../road';
import { withoutRepeats } from '../../waypoints';
import { gapOf, lengthOf, median, stepsOf } from '../route';
import type { Repaired, Route, RoutePoint } from '../route';
import { distance } from '../words';
import { roundCorners } from './corners';
import { undoDrift } from './drift';
import { acrossGap, isClosable } from './ends';
import { placeFinishLine } from './finish-line';
import { measureJitter, mergeClusters } from './jitter';
import { firstLap, loopBetweenEnds } from './laps';
import { lapFromPaddock } from './paddock';
import { polish } from './polish';
import { usualLap } from './session';
import { dropRepeats, dropStrays } from './strays';
import { evenOut, pinned, untangle, untangleEnds } from './tangles';

const { points: POINTS, lapMetres: LAP } = LIMITS;
/** Two passes this near each other are on one road, unless the file's road is narrower. */
const SAME_ROAD_METRES = 12;
/** The two legs of a spur must be nearer than that, or they are a hairpin. */
const SPUR_SHARE = 0.75;
/** Enough of a long recording to hold a way in, the longest lap and the proof of a second. */
const MOST_SEARCHED_METRES = 2 * LAP.max;
/** A change to the route's length that is worth telling the player of. */
const NOTICED_METRES = 5;
/** Cutting out a tangle leaves a kink, which is smoothed like this much jitter. */
const CUT_KINK_METRES = 1;

function checkSize(points: RoutePoint[]): void {
  const count = withoutRepeats(points).length;
  if (count < POINTS.min) {
    throw new BadInput(message('import.tooFewPoints', { fewest: POINTS.min, count }));
  }
  const metres = lengthOf(points) + gapOf(points);
  if (!(metres >= LAP.min && metres < Infinity)) refuseLength(metres);
}

function describeLap(whole: RoutePoint[], lap: RoutePoint[], wholeMetres: number): Message[] {
  const lapMetres = lengthOf(lap) + gapOf(lap);
  const laps = Math.round(wholeMetres / lapMetres);
  if (laps > 1) return [message('import.oneLapKept', { laps })];
  const spare = lengthOf(whole) - lapMetres;
  return spare > NOTICED_METRES ? [message('import.trimmed', { length: distance(spare) })] : [];
}

/** One lap of `tidy`, which is the `given` route evened out and untangled. */
function closeLoop(route: Route, given: RoutePoint[], tidy: RoutePoint[], reach: number): Repaired {
  const givenMetres = lengthOf(given);
  const keep = (lap: RoutePoint[]): Repaired => ({
    points: lap,
    notes: describeLap(
      tidy,
      lap,
      givenMetres > MOST_SEARCHED_METRES ? givenMetres : lengthOf(tidy),
    ),
  });
  const isRecording = route.source === 'recording';
  const lap = isRecording ? usualLap(tidy, reach) : firstLap(tidy, reach)?.points;
  if (lap) return keep(lap);
  if (givenMetres > MOST_SEARCHED_METRES) refuseLength(givenMetres);
  const onTrack = isRecording && lapFromPaddock(tidy, reach);
  if (onTrack) return keep(onTrack);
  const gap = gapOf(given);
  if (isClosable(given, route.ends)) {
    const isNoticed =
      route.ends !== 'meet' && gap > Math.max(NOTICED_METRES, 3 * median(stepsOf(given)));
    const curve = isNoticed ? acrossGap(given, tidy) : [];
    const closing = evenOut([tidy[tidy.length - 1], ...curve, tidy[0]], MOST_SEARCHED_METRES);
    return {
      points: [...tidy, ...closing.slice(1, -1)],
      notes: isNoticed ? [message('import.gapClosed', { gap: distance(gap) })] : [],
    };
  }
  const inner = loopBetweenEnds(tidy, reach);
  if (inner) return keep(inner);
  const { numbering } = route;
  const place = message('import.place', { numbering, origin: given[given.length - 1].origin });
  throw new BadInput(message('import.open', { place, numbering, gap: distance(gap) }));
}

/** Turns a route into one clean lap. A survey that needs no repair keeps its very points. */
export function repairRoute(route: Route): Repaired {
  const notes = [...route.notes];
  const apply = (repaired: Repaired): RoutePoint[] => {
    notes.push(...repaired.notes);
    return repaired.points;
  };
  const distinct = apply(dropRepeats(route.points));
  checkSize(distinct);
  const raw = apply(dropStrays(distinct, route.numbering));

  const jitter = measureJitter(raw);
  if (jitter > 0) notes.push(message('import.jitter', { metres: jitter }));
  const given = jitter > 0 ? mergeClusters(raw, 1 + 2 * jitter) : raw;

  const narrowest = given.reduce((least, it) => Math.min(least, it.left + it.right), Infinity);
  const reach = Math.min(SAME_ROAD_METRES, narrowest || Infinity) + 2 * jitter;
  const even = evenOut(given, MOST_SEARCHED_METRES);
  const tidy = untangle(even, SPUR_SHARE * reach);
  const lap = apply(closeLoop(route, given, tidy, reach));
  const open = untangleEnds([pinned(lap[0]), ...lap.slice(1)], SPUR_SHARE * reach);
  const loop = withoutRepeats(open.filter(({ filler }) => !filler));
  if (loop.length < POINTS.min || lengthOf(open) < LAP.min / 2) {
    throw new BadInput(message('import.noInfield'));
  }
  const untangled = even.length - tidy.length + lap.length - open.length;
  const spare = lengthOf(even) - lengthOf(tidy) + lengthOf(lap) - lengthOf(open);
  if (untangled > 0 && (jitter === 0 || spare > NOTICED_METRES)) {
    notes.push(message('import.cutOut', { length: distance(spare) }));
  }

  const rounded = jitter > 0 ? loop : withoutRepeats(apply(roundCorners(loop, route.source)));
  const isExact = route.source === 'survey' && jitter === 0 && untangled === 0;
  const road = isExact
    ? rounded
    : polish(rounded, untangled > 0 ? Math.max(jitter, CUT_KINK_METRES) : jitter);
  if (route.source === 'survey') return { points: road, notes };
  const undone = route.source === 'recording' && undoDrift(road);
  const steady = undone ? polish(apply(undone), CUT_KINK_METRES) : road;
  return { points: apply(placeFinishLine(steady)), notes };
}
