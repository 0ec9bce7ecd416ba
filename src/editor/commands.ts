// What a button or a key does. Each returns whether it could.

import { wrap } from '../../systems/model/scalar';
import type { Design, RoadSurface } from '../circuit/edit/draft';
import { spansOf } from '../circuit/edit/edits';
import { mendKnots } from '../circuit/edit/mend';
import { knotsOfStroke } from '../circuit/edit/stroke';
import { ROAD_SURFACES } from '../circuit/file';
import type { Stretch } from '../circuit/loop';
import type { Point } from '../circuit/spline';
import type { Session } from './session';
import { draftOf, randomDesign } from './starts';

export type Command = (session: Session) => boolean;

const ZOOM = 1.4;

const one = (from: number): Stretch => ({ from, count: 1 });

const onSelection =
  (run: (session: Session, stretch: Stretch) => boolean): Command =>
  (session) =>
    session.selection !== null && run(session, session.selection);

/** With nothing selected, these apply to the whole lap. */
export const selectedOrAll = ({ selection, design }: Session): Stretch =>
  selection ?? { from: 0, count: design.knots.length };

export const widen =
  (metres: number): Command =>
  (session) =>
    session.edit({ kind: 'widen', stretch: selectedOrAll(session), metres });

export const pave =
  (surface: RoadSurface): Command =>
  (session) =>
    session.edit({ kind: 'surface', stretch: selectedOrAll(session), surface });

/** Null where the selected road has more than one. */
export function surfaceOf(session: Session): RoadSurface | null {
  const { knots } = session.design;
  const { from, count } = spansOf(selectedOrAll(session), knots.length);
  const all = Array.from({ length: count }, (_, k) => knots[(from + k) % knots.length].surface);
  return all.every((it) => it === all[0]) ? all[0] : null;
}

export const nextSurface: Command = (session) => {
  const now = ROAD_SURFACES.findIndex((it) => it === surfaceOf(session));
  return pave(ROAD_SURFACES[(now + 1) % ROAD_SURFACES.length])(session);
};

/** Half way along the road from the selected point to the next. */
export const addPoint = onSelection((session, { from }) => {
  const span = session.road.filter(({ knot }) => knot === from);
  const at = span.at(span.length >> 1) ?? session.design.knots[from];
  return session.edit({ kind: 'add', after: from, at }, one(from + 1));
});

export const removePoints = onSelection((session, stretch) => {
  const { knots } = session.design;
  const next = knots[(stretch.from + stretch.count) % knots.length];
  if (!session.edit({ kind: 'remove', stretch }, null)) return false;
  session.select(one(session.design.knots.indexOf(next)));
  return true;
});

export const straighten = onSelection((session, stretch) => {
  const start = session.design.knots[stretch.from];
  if (!session.edit({ kind: 'straighten', stretch }, null)) return false;
  session.select({ from: session.design.knots.indexOf(start), count: 3 });
  return true;
});

export const moveFinish = onSelection((session, { from }) =>
  session.edit({ kind: 'finish', knot: from }, one(0)),
);

export const reverse: Command = (session) => session.edit({ kind: 'reverse' }, null);

/** Makes a change to the whole shape, and shows all of it. */
const reshaping =
  (run: Command): Command =>
  (session) => {
    const changed = run(session);
    if (changed) session.frame();
    return changed;
  };

export const resize = (factor: number): Command =>
  reshaping((session) => session.edit({ kind: 'scale', factor }));

/** Another loop is another circuit, so it leaves a saved one's draft, whose next save would replace that. */
function startOver(session: Session, design: Design): boolean {
  if (session.savedAs !== null) {
    session.open(draftOf({ ...design, knots: [] }));
    if (design.knots.length === 0) return true;
  }
  return session.edit({ kind: 'replace', design }, null);
}

export const randomise = reshaping((session) => startOver(session, randomDesign()));

export const drawAgain = reshaping((session) =>
  startOver(session, { ...session.design, knots: [] }),
);

export const takeStroke = (stroke: readonly Point[]): Command =>
  reshaping((session) => {
    const knots = knotsOfStroke(stroke);
    const design = knots && { ...session.design, knots };
    return design !== null && startOver(session, design);
  });

export const mend: Command = (session) => {
  const { design, verdict } = session;
  const knots = verdict?.kind === 'faulty' ? mendKnots(design.knots, verdict.faults) : design.knots;
  return (
    knots !== design.knots && session.edit({ kind: 'replace', design: { ...design, knots } }, null)
  );
};

/** To the next point or the one before. `grow` keeps what was selected, and so makes a stretch. */
export const stepSelection =
  (step: 1 | -1, grow: boolean): Command =>
  (session) => {
    const { knots } = session.design;
    const { from, count } = session.selection ?? { from: -step, count: 1 };
    const reached = wrap(step > 0 ? from + count : from - 1, knots.length);
    const grown = { from: step > 0 ? from : reached, count: Math.min(count + 1, knots.length) };
    session.lens.reveal(knots[reached]);
    session.select(grow && session.selection ? grown : one(reached));
    return true;
  };

/** In, or with -1 out, keeping what is selected in view. */
export const zoom =
  (way: 1 | -1): Command =>
  (session) => {
    const { lens, selection, design } = session;
    lens.zoom(way > 0 ? ZOOM : 1 / ZOOM);
    if (selection) lens.reveal(design.knots[selection.from]);
    session.framed = false;
    session.host.redraw();
    return true;
  };
