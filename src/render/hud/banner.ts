import { START_LIGHTS } from '../../../components/clock';
import { lerp, ramp } from '../../../systems/model/scalar';
import { BANNER_DESIGN, slotClearOfCar, type BannerSlots } from '../../layout/banner';
import { t } from '../../text';
import type { Instrument } from './frame';
import { COLOURS, css, type Colour } from './palette';
import type { Panel } from './panel';
import { bannerReading, type Notice } from './readings';
import { backing, disc, fill, slanted, stroke, WHITE } from './shapes';
import type { Pen } from './sheet';

const { width: WIDTH, height: HEIGHT } = BANNER_DESIGN;
const LAMP = { size: 48, pitch: 48, firstX: 36 };
const BAR = { x: 34, width: WIDTH - 76, height: 3 };
/** A message grows to full size, so it never leaves its rectangle. */
const POP = { fromScale: 0.8, seconds: 0.14 };
/** A call-out at speed is small, and the road and any car on it show through its plate. */
const PASSING = { scale: 0.72, plateAlpha: 0.5 };

function paintLamp(pen: Pen, colour: Colour | null): void {
  const centre = LAMP.size / 2;
  if (colour) {
    const glow = pen.createRadialGradient(centre, centre, 15, centre, centre, centre);
    glow.addColorStop(0, css(colour, 0.7));
    glow.addColorStop(1, css(colour, 0));
    pen.fillStyle = glow;
    pen.fillRect(0, 0, LAMP.size, LAMP.size);
  }
  const lens = disc(centre, centre, 17);
  fill(pen, lens, css(colour ?? 'ink'));
  stroke(pen, lens, colour ? css('paper', 0.7) : css('dim'), colour ? 1.2 : 2.5);
  fill(pen, disc(centre - 6, centre - 6.5, 4), css('paper', colour ? 0.6 : 0.08));
}

/** A red lamp for each second gone, then all green. The count is written beside them. */
function createLights(panel: Panel): (count: number) => void {
  panel.place(panel.paint(WIDTH, HEIGHT, (pen) => backing(pen, slanted(0, 0, WIDTH, HEIGHT))));
  const [off, red, green] = ([null, 'red', 'green'] as const).map((colour) =>
    panel.paint(LAMP.size, LAMP.size, (pen) => paintLamp(pen, colour)),
  );
  const lamps = Array.from({ length: START_LIGHTS }, (_, index) =>
    panel.place(off, LAMP.firstX + index * LAMP.pitch, HEIGHT / 2, 0.5),
  );
  const label = panel.words({
    face: 'hero',
    size: 50,
    x: 188,
    y: HEIGHT / 2,
    align: 'centre',
    maxWidth: 64,
  });
  return (count) => {
    lamps.forEach((lamp, index) => {
      lamp.texture = count === 0 ? green : index <= START_LIGHTS - count ? red : off;
    });
    label.set(count === 0 ? t('hud.go') : String(count), count === 0 ? 'green' : 'paper');
  };
}

function createMessage(panel: Panel): (message: Notice) => void {
  const plate = panel.paint(WIDTH, HEIGHT, (pen) => {
    backing(pen, slanted(14, 0, WIDTH - 28, HEIGHT));
  });
  const flashes = panel.paint(WIDTH, HEIGHT, (pen) => {
    for (const x of [0, WIDTH - 13]) fill(pen, slanted(x, 0, 13, HEIGHT), WHITE);
    for (const x of [6, WIDTH - 23.5]) fill(pen, slanted(x, 0, 17.5, HEIGHT), WHITE);
  });
  const line = panel.paint(BAR.width, BAR.height, (pen) => {
    fill(pen, slanted(0, 0, BAR.width, BAR.height), css('yellow'));
  });
  const backdrop = panel.place(plate);
  const trim = panel.place(flashes);
  const bar = panel.place(line, BAR.x, HEIGHT - BAR.height - 1);
  const middle = { x: WIDTH / 2, align: 'centre', maxWidth: WIDTH - 60 } as const;
  const title = panel.words({ ...middle, face: 'title', size: 33, y: 0 });
  const detail = panel.words({ ...middle, face: 'label', size: 15, y: 45 });
  return (message) => {
    backdrop.alpha = message.passing ? PASSING.plateAlpha : 1;
    trim.tint = COLOURS[message.colour];
    title.set(message.title, message.colour).view.y = message.detail ? 21 : HEIGHT / 2;
    detail.set(message.detail);
    bar.scale.x = (message.progress ?? 0) / panel.pixelsPerUnit;
  };
}

/** The start lights, call-outs and warnings, clear of the car. */
export function createBanner(screen: Panel, slots: BannerSlots): Instrument {
  const banner = screen.fit(slots.high, WIDTH);
  const lights = banner.at(0, 0);
  const message = banner.at(WIDTH / 2, 0);
  message.view.pivot.copyFrom(message.view.position);
  const showLights = createLights(lights);
  const showMessage = createMessage(message);
  let slot: 'high' | 'low' = 'high';
  let title = '';
  let ageSeconds = 0;

  return ({ race, car: followed, hud, frame, seconds, view }) => {
    const { chassis } = race;
    const reading = bannerReading(hud, frame);
    banner.view.visible = reading !== null;
    if (reading === null) {
      slot = 'high';
      title = '';
      return;
    }
    slot = slotClearOfCar(slots, slot, { x: chassis.x[followed], y: chassis.y[followed] }, view);
    banner.view.position.set(Math.round(slots[slot].x), Math.round(slots[slot].y));
    banner.view.scale.set(slots[slot].width / WIDTH);
    lights.view.visible = 'lights' in reading;
    message.view.visible = 'title' in reading;
    if ('lights' in reading) {
      showLights(reading.lights);
      title = '';
      return;
    }
    showMessage(reading);
    ageSeconds = reading.title === title ? ageSeconds + seconds : 0;
    title = reading.title;
    // No race time passes during the countdown to resume, so it could never grow.
    const still = frame.reducedMotion || hud.resumeCount !== null;
    const grown = still ? 1 : ramp(ageSeconds, 0, POP.seconds);
    const size = reading.passing ? PASSING.scale : 1;
    message.view.scale.set(size * lerp(POP.fromScale, 1, grown * (2 - grown)));
  };
}
