import type { MessageKey } from '../../formats/message';
import { PAD_NAMES, SLIDER_FULL_LOCK, type PadName } from '../../layout/pads';
import type { ScreenLayout } from '../../layout/screen';
import type { Rect } from '../../layout/viewport';
import { t } from '../../text';
import type { Instrument } from './frame';
import { css, type Colour } from './palette';
import type { Panel } from './panel';
import { fill, rim, rounded, stroke } from './shapes';
import type { Pen } from './sheet';

interface Look {
  /** Strokes about the origin, within 10 units of it. */
  icon: string;
  label?: MessageKey;
  colour: Colour;
}

const LOOKS: Record<Exclude<PadName, 'steer'>, Look> = {
  left: { icon: 'M4-9-5 0 4 9', colour: 'yellow' },
  right: { icon: 'M-4-9 5 0-4 9', colour: 'yellow' },
  gas: { icon: 'M-8 0 0-8 8 0M-8 8 0 0 8 8', label: 'pad.gas', colour: 'green' },
  brake: {
    icon: 'M-5 0A5 5 0 0 0 5 0 5 5 0 0 0-5 0M-8.5-7A11 11 0 0 0-8.5 7M8.5-7A11 11 0 0 1 8.5 7',
    label: 'pad.brake',
    colour: 'coral',
  },
  nitro: { icon: 'M3-9-5 0H5L-3 9', label: 'pad.nitro', colour: 'blue' },
  pause: { icon: 'M-4.5-8V8M4.5-8V8', colour: 'paper' },
  restart: { icon: 'M-8 2A8 8 0 1 0-6-5M-7.5-9.5V-4H-2', label: 'pad.restart', colour: 'paper' },
  rewind: { icon: 'M-1-7-9 0-1 7M8-7 0 0 8 7', label: 'rewind.pad', colour: 'paper' },
  recover: { icon: 'M-9 9-7-8M9 9 7-8M0 8V-4M-3-1 0-5 3-1', label: 'pad.recover', colour: 'paper' },
};

/** Every pad is laid out as if its shorter side were this many units. */
const SIDE = 60;
const CORNER = 12;
const KNOB_WIDTH = 30;

function paintBody(pen: Pen, width: number, height: number, colour: Colour, lit: boolean): void {
  const body = rounded(width, height, CORNER);
  fill(pen, body, lit ? css(colour, 0.92) : css('ink', 0.8));
  rim(pen, body, lit ? css('ink') : css(colour, 0.6), 1.6);
}

function panelFor(screen: Panel, rect: Rect): { panel: Panel; width: number; height: number } {
  const scale = Math.min(rect.width, rect.height) / SIDE;
  const panel = screen.at(rect.x, rect.y, scale);
  return { panel, width: rect.width / scale, height: rect.height / scale };
}

function createButton(screen: Panel, rect: Rect, name: keyof typeof LOOKS): Instrument {
  const { panel, width, height } = panelFor(screen, rect);
  const { icon, label, colour } = LOOKS[name];
  const [idle, lit] = [false, true].map((pressed) =>
    panel.paint(width, height, (pen) => {
      paintBody(pen, width, height, colour, pressed);
      pen.translate(width / 2, height / 2 - (label ? 8 : 0));
      if (!label) pen.scale(1.3, 1.3);
      stroke(pen, new Path2D(icon), css(pressed ? 'ink' : colour), 3.4);
    }),
  );
  const body = panel.place(idle);
  const caption = panel.words({
    face: 'label',
    size: 14,
    x: width / 2,
    y: height / 2 + 15,
    align: 'centre',
    maxWidth: width - 7,
  });
  let shown: boolean | undefined;
  return ({ frame: { pressed } }) => {
    if (shown === pressed.has(name)) return;
    shown = pressed.has(name);
    body.texture = shown ? lit : idle;
    caption.set(label ? t(label) : '', shown ? 'ink' : 'paper');
  };
}

function createSlider(screen: Panel, rect: Rect): Instrument {
  const { panel, width, height } = panelFor(screen, rect);
  const track = panel.paint(width, height, (pen) => {
    paintBody(pen, width, height, 'yellow', false);
    pen.translate(width / 2, height / 2);
    const reach = width / 2 - 16;
    stroke(pen, new Path2D(`M${12 - reach} 0H${reach - 12}`), css('paper', 0.3), 2);
    pen.translate(-reach, 0);
    stroke(pen, new Path2D(LOOKS.left.icon), css('yellow'), 3.6);
    pen.translate(2 * reach, 0);
    stroke(pen, new Path2D(LOOKS.right.icon), css('yellow'), 3.6);
  });
  const knobHeight = height - 14;
  const [idle, lit] = (['paper', 'yellow'] as const).map((colour) =>
    panel.paint(KNOB_WIDTH, knobHeight, (pen) => {
      fill(pen, rounded(KNOB_WIDTH, knobHeight, 8), css(colour));
      pen.translate(KNOB_WIDTH / 2, knobHeight / 2);
      stroke(pen, new Path2D('M-6-8V8M0-8V8M6-8V8'), css('ink', 0.55), 2);
    }),
  );
  panel.place(track);
  const knob = panel.place(idle, width / 2, height / 2, 0.5);
  const travel = Math.min((SLIDER_FULL_LOCK * width) / 2, (width - KNOB_WIDTH) / 2 - 4);
  return ({ frame: { pressed, steer } }) => {
    knob.texture = pressed.has('steer') ? lit : idle;
    knob.x = width / 2 + steer * travel;
  };
}

/** The touch pads or, while they are hidden, the mouse's pause button. */
export function createPads(screen: Panel, { pads, instruments }: ScreenLayout): Instrument[] {
  return PAD_NAMES.flatMap((name) => {
    const rect = pads[name] ?? (name === 'pause' ? instruments.pauseButton : null);
    if (!rect) return [];
    return name === 'steer' ? createSlider(screen, rect) : createButton(screen, rect, name);
  });
}
