// Builds a route at the size that its file gives, or else at one that can be raced.

import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { LIMITS } from '../file';
import { attempt } from './attempt';
import type { Draft } from './draft';
import { fitRoad, type Fitted } from './fit';
import { repairRoute } from './repair';
import { extentOf, scaled, type Route } from './route';
import { distance } from './words';

type Sized = Omit<Draft, 'label'>;

const { min: SHORTEST, max: LONGEST } = LIMITS.lapMetres;
/** From corner to corner, few circuits are less than this across, or over ten times as much. */
const LEAST_USUAL_EXTENT_METRES = 500;
/** Longer than all but a handful of circuits, and about the shortest in tenths of a metre. */
const SUSPECT_LAP_METRES = 15_000;
const MODEL_ENLARGEMENTS = [1.5, 2, 3, 5, 10];

function build(route: Route, name: string, factor: number): Fitted | BadInput {
  const resized = factor === 1 ? route : { ...route, points: scaled(route.points, factor) };
  return attempt(() => fitRoad(resized, repairRoute(resized), name));
}

/** The power of ten that makes a route about as large as a circuit. */
function likelyFactor({ points }: Route): number {
  const extent = extentOf(points);
  const [, power] = (extent / LEAST_USUAL_EXTENT_METRES).toExponential().split('e');
  return Number(`1e${-Number(power)}`) || 1;
}

/** Null unless the lap is whole, and all that is wrong with it is its size. */
function atLikelySize(route: Route, name: string): Sized | null {
  const resized = likelyFactor(route);
  const fitted = resized === 1 ? null : build(route, name, resized);
  if (!fitted || fitted instanceof BadInput) return null;
  const metres = fitted.lengthMetres / resized;
  if (metres >= SHORTEST && metres <= LONGEST) return null;
  const limits = { least: SHORTEST, most: LONGEST / 1000 };
  const doubt = message('import.absurdLength', { length: distance(metres), ...limits });
  return { ...fitted, resized, doubt };
}

/** A model's bends may be too close together for a road that cars fit on. */
function enlarged(route: Route, name: string): Sized | null {
  for (const resized of MODEL_ENLARGEMENTS) {
    const fitted = build(route, name, resized);
    if (fitted instanceof BadInput) continue;
    const note = message('import.modelEnlarged', { times: resized });
    return { ...fitted, repairs: [...fitted.repairs, note], resized, doubt: null };
  }
  return null;
}

/** Throws BadInput, with what is wrong at the file's own size. */
export function buildToSize(route: Route, name: string): Sized {
  const fitted = build(route, name, 1);
  const isSurvey = route.source === 'survey';
  if (fitted instanceof BadInput) {
    const rescued =
      (route.modelWidthMetres ? enlarged(route, name) : null) ??
      (isSurvey ? atLikelySize(route, name) : null);
    if (rescued) return rescued;
    throw fitted;
  }
  const { lengthMetres, repairs } = fitted;
  const isSuspect = isSurvey && !route.hasUnits && lengthMetres > SUSPECT_LAP_METRES;
  const warning = isSuspect ? [message('import.longLap', { length: distance(lengthMetres) })] : [];
  return { ...fitted, repairs: [...repairs, ...warning], resized: 1, doubt: null };
}
