import { formatTime } from '../../layout/format';
import { DESIGN, type Instruments } from '../../layout/screen';
import { t } from '../../text';
import type { Instrument } from './frame';
import { css } from './palette';
import type { Panel } from './panel';
import { gateLine, lapLine } from './readings';
import { backing, fill, LEAN, rim, slanted } from './shapes';

export function createPlace(screen: Panel, rects: Instruments): Instrument {
  const { width, height } = DESIGN.place;
  const panel = screen.fit(rects.place, width);
  const plate = panel.paint(width, height, (pen) => {
    const path = slanted(0, 0, width, height);
    fill(pen, path, css('yellow'));
    rim(pen, path, css('ink', 0.88), 1.2);
  });
  panel.place(plate);
  const ink = { colour: 'ink', face: 'figure' } as const;
  const number = panel.words({
    ...ink,
    face: 'hero',
    size: 56,
    x: 25,
    y: 27,
    align: 'centre',
    maxWidth: 34,
  });
  const suffix = panel.words({ ...ink, size: 17, x: 48, y: 15, maxWidth: 21 });
  const field = panel.words({ ...ink, size: 17, x: 45, y: 40, maxWidth: 21 });
  return ({ hud }) => {
    panel.view.visible = hud.cars > 1;
    number.set(String(hud.place));
    suffix.set(t('hud.placeSuffix', { place: hud.place }));
    field.set(t('hud.fieldSize', { cars: hud.cars }));
  };
}

export function createClock(screen: Panel, rects: Instruments): Instrument {
  const { width, height } = DESIGN.clock;
  const panel = screen.fit(rects.clock, width);
  // Its foot tucks under the lean of the place plate.
  const tuck = height * LEAN - 2;
  const plate = panel.paint(width + tuck, height, (pen) => {
    backing(pen, slanted(0, 0, width + tuck, height));
  });
  panel.place(plate, -tuck);
  const lap = panel.words({
    face: 'figure',
    size: 16,
    x: 8,
    y: 13,
    maxWidth: 60,
    colour: 'yellow',
  });
  const gate = panel.words({
    face: 'label',
    size: 12,
    x: width - 9,
    y: 14,
    align: 'right',
    maxWidth: 52,
    colour: 'muted',
  });
  const clock = panel.figures({ face: 'title', size: 29, x: 4, y: 37, maxWidth: width - 14 });
  const besidePlace = panel.view.x;
  const alone = rects.place.x + Math.round(tuck * panel.view.scale.x);
  return ({ hud }) => {
    panel.view.x = hud.cars > 1 ? besidePlace : alone;
    lap.set(lapLine(hud));
    gate.set(gateLine(hud));
    // Practice has no end, so its clock is the lap's.
    clock.set(formatTime(Number.isFinite(hud.laps) ? hud.raceSeconds : hud.lapSeconds));
  };
}
