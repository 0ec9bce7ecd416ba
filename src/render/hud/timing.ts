import { DESIGN, TIMING_ROWS } from '../../layout/screen';
import type { Rect } from '../../layout/viewport';
import type { RaceView } from '../../race/view/race-view';
import type { Instrument } from './frame';
import { css } from './palette';
import type { Panel } from './panel';
import { expandedLines, shortName, timingRows } from './readings';
import { backing, fill, polygon, slanted } from './shapes';

/** The space between two rows' plates. */
const LEADING = 1.5;

/** A column of equal plates, each on a panel of its own. */
function createRows(
  screen: Panel,
  rect: Rect,
  { width, height }: { width: number; height: number },
  count: number,
): Panel[] {
  const column = screen.fit(rect, width);
  const plate = column.paint(width, height, (pen) => {
    backing(pen, slanted(0, 0, width, height - LEADING));
  });
  return Array.from({ length: count }, (_, index) => {
    const row = column.at(0, index * height);
    row.place(plate);
    return row;
  });
}

const nameOf = ({ entrants }: RaceView, car: number): string =>
  shortName(entrants[car]?.name ?? '');

/** Lap times, the gaps to the cars either side, and the differences from the ghost and best lap. */
export function createTiming(screen: Panel, rect: Rect): Instrument {
  const { width, height } = DESIGN.timingRow;
  const y = (height - LEADING) / 2;
  const panels = createRows(screen, rect, DESIGN.timingRow, TIMING_ROWS);
  const triangle = panels[0].paint(8, 8, (pen) => {
    const points = [
      [4, 0.5],
      [8, 7.5],
      [0, 7.5],
    ] as const;
    fill(pen, polygon(points), css('muted'));
  });
  const rows = panels.map((row) => ({
    view: row.view,
    arrow: row.place(triangle, 11, y, 0.5),
    label: row.words({ face: 'label', size: 12, x: 7, y, maxWidth: 58, colour: 'muted' }),
    value: row.figures({ face: 'figure', size: 14, x: width - 7, y, align: 'right', maxWidth: 72 }),
  }));

  return ({ race, hud, frame }) => {
    const readings = timingRows(hud, frame.ghostDelta, (place) =>
      nameOf(race, race.standings[place - 1]),
    );
    rows.forEach(({ view, arrow, label, value }, index) => {
      const reading = readings.at(index);
      view.visible = reading !== undefined;
      if (!reading) return;
      arrow.visible = reading.arrow !== undefined;
      arrow.rotation = reading.arrow === 'down' ? Math.PI : 0;
      label.set(reading.label).view.x = reading.arrow ? 18 : 7;
      value.set(reading.value, reading.colour);
    });
  };
}

export function createExpanded(screen: Panel, rect: Rect): Instrument {
  const { width, height } = DESIGN.expandedRow;
  const count = Math.round((rect.height / rect.width) * (width / height));
  const y = (height - LEADING) / 2;
  const rows = createRows(screen, rect, DESIGN.expandedRow, count).map((row) => ({
    view: row.view,
    line: row.words({ face: 'label', size: 11, x: 8, y, maxWidth: width - 16 }),
  }));

  return ({ race, car, hud, frame }) => {
    const lines = expandedLines(
      hud,
      race.entrants[car],
      nameOf(race, race.human.rival[car]),
      frame.units,
    );
    rows.forEach(({ view, line }, index) => {
      view.visible = index < lines.length;
      if (view.visible) line.set(lines[index]);
    });
  };
}
