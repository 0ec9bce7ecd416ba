import { wrap } from '../../../../systems/model/scalar';
import { message } from '../../../formats/message';
import { curvatures, steps } from '../../loop';
import { apart } from '../../spline';
import { type Repaired, type RoutePoint } from '../route';
import { distance } from '../words';
import { axisOf } from './polish';

/** The road that eight cars stand on, and their first few lengths. */
const GRID_METRES = { behind: 50, ahead: 20 };
/** A grid on anything tighter is moved: to a straight if there is one, or else to a gentle bend. */
const RADIUS_METRES = { usable: 25, wanted: [200, 60, 25] };

/** A recording starts wherever its button was pressed, which may be halfway round a hairpin. */
export function placeFinishLine(loop: RoutePoint[]): Repaired {
  const count = loop.length;
  const step = apart(loop[0], loop[1]);
  const [x, y] = [axisOf(loop, 'x'), axisOf(loop, 'y')];
  const bends = curvatures(x, y, steps(x, y));
  const suits = (line: number, radius: number): boolean => {
    for (let k = -Math.ceil(GRID_METRES.behind / step); k * step <= GRID_METRES.ahead; k++) {
      if (Math.abs(bends[wrap(line + k, count)]) * radius > 1) return false;
    }
    return true;
  };
  for (const radius of suits(0, RADIUS_METRES.usable) ? [] : RADIUS_METRES.wanted) {
    for (let away = 1; away <= count / 2; away++) {
      const line = [away, count - away].find((it) => suits(it, radius));
      if (line === undefined) continue;
      return {
        points: [...loop.slice(line), ...loop.slice(0, line)],
        notes: [message('import.finishMoved', { length: distance(away * step) })],
      };
    }
  }
  return { points: loop, notes: [] };
}
