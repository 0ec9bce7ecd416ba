import type { HudModel } from '../../race/view/hud-model';
import { formatSpeed } from '../../layout/format';
import { DESIGN } from '../../layout/screen';
import type { Rect } from '../../layout/viewport';
import { t } from '../../text';
import { briskly, slowly, type Instrument } from './frame';
import { COLOURS, css, type Colour } from './palette';
import type { Panel } from './panel';
import { backing, fill, rim, slanted, stroke, WHITE } from './shapes';
import type { Pen } from './sheet';

const { width: WIDTH, height: HEIGHT } = DESIGN.gauge;
const DIAL = { centre: 44, foot: 60, segments: 24, redFrom: 20, sweep: 3.6, segmentRadius: 37 };
/** A full dial is about what the starter car reaches on nitro. */
const DIAL_METRES_PER_SECOND = 52;
const NITRO = { y: 62, barX: 46, barWidth: 82, cells: 8 };
const DAMAGE = { x: 90, y: 16 };

const NITRO_COLOURS: Record<HudModel['nitroState'], Colour> = {
  ready: 'blue',
  earning: 'green',
  burning: 'paper',
  locked: 'coral',
};

/** Each stage adds a crack to the icon, so that it reads without its colour. */
const DAMAGE_STAGES: { from: number; colour: Colour; crack: string }[] = [
  { from: 0, colour: 'paper', crack: '' },
  { from: 0.001, colour: 'paper', crack: 'M3 0 6.5 3.5 5 5.5' },
  { from: 0.2, colour: 'yellow', crack: 'M16 12 11 14 12 16.5 8.5 16' },
  { from: 0.4, colour: 'coral', crack: 'M0 20 4.5 21 5 24.5 9 23.5 10 27' },
];
const CAR_BODY =
  'M4.5 0h7Q14 0 14 4v20q0 3-3 3H5q-3 0-3-3V4q0-4 2.5-4zM0 4h1.5v6H0zM14.5 4H16v6h-1.5zM0 18h1.5v6H0zM14.5 18H16v6h-1.5z';
const CAR_GLASS = 'M3.8 8.5Q8 6.5 12.2 8.5l-.9 3.5H4.7zM4.7 19h6.6l.5 2.5H4.2z';

function paintFace(pen: Pen): void {
  const { centre, foot } = DIAL;
  const dip = Math.asin((foot - centre) / centre);
  const dial = new Path2D();
  dial.arc(centre, centre, centre, Math.PI - dip, dip);
  dial.closePath();
  backing(pen, dial);
  backing(pen, slanted(DAMAGE.x - 1, DAMAGE.y, WIDTH - DAMAGE.x + 1, foot - DAMAGE.y));
  backing(pen, slanted(0, NITRO.y, WIDTH, HEIGHT - NITRO.y));
}

function createDial(panel: Panel): Instrument {
  const { centre, segments, segmentRadius } = DIAL;
  const tick = panel.paint(6, 10, (pen) => {
    fill(pen, new Path2D('M.7 1h4.600l-.5 8H1.200z'), WHITE);
  });
  const ticks = Array.from({ length: segments }, (_, index) => {
    const angle = (index / (segments - 1) - 0.5) * DIAL.sweep;
    const x = centre + segmentRadius * Math.sin(angle);
    const sprite = panel.place(tick, x, centre - segmentRadius * Math.cos(angle), 0.5);
    sprite.rotation = angle;
    return sprite;
  });
  const middle = { x: centre - 1, align: 'centre' } as const;
  const speed = panel.figures({ ...middle, face: 'title', size: 30, y: 35, maxWidth: 52 });
  const unit = panel.words({
    ...middle,
    face: 'label',
    size: 11.5,
    y: 53,
    maxWidth: 40,
    colour: 'muted',
  });
  let shown = '';

  return ({ race, car, hud, frame: { units } }) => {
    speed.set(formatSpeed(hud.speed, units));
    unit.set(t(`unit.${units}`));
    const full = DIAL_METRES_PER_SECOND * race.chassis.topSpeedFactor[car];
    const lit = Math.round((segments * hud.speed) / full);
    const burning = hud.nitroState === 'burning';
    if (shown === `${lit}${burning}`) return;
    shown = `${lit}${burning}`;
    ticks.forEach((sprite, index) => {
      const colour = burning ? 'blue' : index < DIAL.redFrom ? 'yellow' : 'red';
      sprite.tint = COLOURS[index < lit ? colour : 'dim'];
    });
  };
}

function createNitro(panel: Panel): Instrument {
  const { barX, barWidth, cells } = NITRO;
  const y = (NITRO.y + HEIGHT) / 2;
  const label = panel.words({ face: 'figure', size: 12, x: 6, y, maxWidth: 37 });
  const pitch = barWidth / cells;
  const cell = panel.paint(pitch, 8, (pen) => fill(pen, slanted(0, 0, pitch, 8), WHITE));
  const charges = Array.from({ length: cells }, (_, index) => {
    panel.place(cell, barX + index * pitch, y - 4).tint = COLOURS.dim;
    return panel.place(cell, barX + index * pitch, y - 4);
  });
  let shown: Colour | undefined;

  return ({ hud }) => {
    const colour = NITRO_COLOURS[hud.nitroState];
    label.set(t(`hud.nitro.${hud.nitroState}`), colour);
    charges.forEach((sprite, index) => {
      sprite.alpha = Math.max(0, Math.min(1, hud.nitroCharge * cells - index));
      if (colour !== shown) sprite.tint = COLOURS[colour];
    });
    shown = colour;
  };
}

function createDamage(panel: Panel): Instrument {
  const icons = DAMAGE_STAGES.map(({ colour }, stage) =>
    panel.paint(16, 27, (pen) => {
      fill(pen, new Path2D(CAR_BODY), css(colour));
      pen.globalCompositeOperation = 'destination-out';
      fill(pen, new Path2D(CAR_GLASS), WHITE);
      for (const { crack } of DAMAGE_STAGES.slice(0, stage + 1)) {
        stroke(pen, new Path2D(crack), WHITE, 1.3);
      }
    }),
  );
  const x = (DAMAGE.x + WIDTH) / 2;
  const icon = panel.place(icons[0], x, DAMAGE.y + 16.5, 0.5);
  const amount = panel.words({ face: 'figure', size: 12, x: x - 3, y: 53, align: 'centre' });

  return ({ hud }) => {
    const stage = Math.max(
      0,
      DAMAGE_STAGES.findLastIndex(({ from }) => hud.damage >= from),
    );
    icon.texture = icons[stage];
    amount.set(t('hud.damage', { damage: hud.damage }), DAMAGE_STAGES[stage].colour);
  };
}

/** Lights up in another car's slipstream. */
function createTow(panel: Panel): Instrument {
  const width = WIDTH - DAMAGE.x - 5;
  const height = DAMAGE.y - 2;
  const chip = panel.at(WIDTH - width, 0);
  const plate = chip.paint(width, height, (pen) => {
    fill(pen, slanted(0, 0, width, height), css('blue'));
    rim(pen, slanted(0, 0, width, height), css('ink', 0.88), 0.7);
  });
  chip.place(plate);
  const middle = { x: width / 2, y: height / 2, align: 'centre' } as const;
  chip
    .words({ ...middle, face: 'figure', size: 12, colour: 'ink', maxWidth: width - 6 })
    .set(t('hud.tow'));
  return ({ hud }) => {
    chip.view.visible = hud.slipstream;
  };
}

/** Speed, nitro, damage and slipstream, in one cluster. */
export function createGauge(screen: Panel, rect: Rect): Instrument[] {
  const panel = screen.fit(rect, WIDTH);
  panel.place(panel.paint(WIDTH, HEIGHT, paintFace));
  return [
    ...[createDial(panel), createNitro(panel), createTow(panel)].map(briskly),
    slowly(createDamage(panel)),
  ];
}
