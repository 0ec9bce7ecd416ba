import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { padAt } from '../../../src/layout/pads';
import { layoutScreen } from '../../../src/layout/screen';
import { Fingers, RESTART_HOLD_SECONDS } from '../../../src/platform/input/fingers';

const PHONE = { width: 844, height: 390, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
const ROAD = [422, 150];

function hands(steering = 'slider') {
  const touch = { steering, leftHanded: false, size: 'medium' };
  const { pads } = layoutScreen(PHONE, { touch, expanded: false });
  const fingers = new Fingers();
  const on = (name, across = 0.5) => {
    const { x, y, width, height } = pads[name];
    return [x + width * across, y + height / 2];
  };
  return {
    fingers,
    pads,
    on,
    press: (id, point) => fingers.press(id, ...point, pads),
    slide: (id, point) => fingers.slide(id, ...point, pads),
  };
}

describe('capture', () => {
  it('two fingers steer and accelerate at once, and each lets go alone', () => {
    const { fingers, press, on } = hands();
    press(1, on('steer', 0.02));
    press(2, on('gas'));
    expect(fingers.command).toEqual({ ...NEUTRAL, steer: -1, throttle: 1 });
    fingers.lift(1);
    expect(fingers.command).toEqual({ ...NEUTRAL, throttle: 1 });
  });

  it('a finger that lands off the pads captures nothing, wherever it slides', () => {
    const points = fc.tuple(fc.nat(PHONE.width), fc.nat(PHONE.height));
    fc.assert(
      fc.property(points, fc.array(points, { minLength: 20 }), (start, path) => {
        const { fingers, pads, press, slide } = hands();
        fc.pre(!padAt(pads, ...start));
        press(1, start);
        for (const point of path) {
          slide(1, point);
          expect([fingers.pressed.size, fingers.command]).toEqual([0, NEUTRAL]);
        }
      }),
      { seed: 3, numRuns: 50 },
    );
  });

  it('released fingers stay released until they are lifted and put down again', () => {
    const { fingers, press, slide, on } = hands();
    press(1, on('gas'));
    fingers.releaseAll();
    slide(1, on('gas', 0.6));
    expect(fingers.command).toEqual(NEUTRAL);
    press(1, on('gas'));
    expect(fingers.command.throttle).toBe(1);
  });
});

describe('steering', () => {
  it('the slider is straight at its middle, proportional, and at full lock before its ends', () => {
    const { fingers, press, on } = hands();
    const steerAt = (across) => (press(1, on('steer', across)), fingers.steer);
    expect([0.1, 0.48, 0.52, 0.9].map(steerAt)).toEqual([-1, 0, 0, 1]);
    expect(steerAt(0.7)).toBeCloseTo(0.5, 1);
  });

  it.each(['slider', 'buttons'])('a steering finger steers wherever it slides: %s', (steering) => {
    const { fingers, press, slide, on } = hands(steering);
    press(1, on(steering === 'slider' ? 'steer' : 'left'));
    slide(1, on('gas'));
    expect(fingers.command).toEqual({ ...NEUTRAL, steer: 1 });
    slide(1, [0, 0]);
    expect(fingers.command).toEqual({ ...NEUTRAL, steer: -1 });
  });

  it('the later of two steering fingers steers, and the earlier takes over when it lifts', () => {
    const { fingers, press, on } = hands('buttons');
    press(1, on('left'));
    press(2, on('right'));
    expect(fingers.steer).toBe(1);
    fingers.lift(2);
    expect(fingers.steer).toBe(-1);
  });
});

describe('pedals', () => {
  it('a pedal finger slides between the pedals and neutral, and works nothing else', () => {
    const { fingers, press, slide, on } = hands();
    press(1, on('gas'));
    const route = [on('brake'), ROAD, on('nitro'), on('steer', 0), on('restart'), on('gas')];
    expect(route.map((point) => (slide(1, point), [...fingers.pressed].join()))).toEqual([
      'brake',
      '',
      'nitro',
      '',
      '',
      'gas',
    ]);
  });

  it('nitro includes full throttle', () => {
    const { fingers, press, on } = hands();
    press(1, on('nitro'));
    expect(fingers.command).toEqual({ ...NEUTRAL, throttle: 1, nitro: true });
  });
});

describe('restart', () => {
  const MOST = RESTART_HOLD_SECONDS * 0.9;

  it('needs a hold, and happens once however long the finger stays', () => {
    const { fingers, press, on } = hands();
    press(1, on('restart'));
    expect(fingers.holdRestart(MOST)).toBe(false);
    expect(fingers.restartHold).toBeCloseTo(0.9);
    expect([NaN, MOST, 10].map((seconds) => fingers.holdRestart(seconds))).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('taps do not add up to a hold', () => {
    const { fingers, press, on } = hands();
    for (let tap = 0; tap < 3; tap++) {
      press(1, on('restart'));
      expect(fingers.holdRestart(MOST)).toBe(false);
      fingers.lift(1);
    }
  });

  it('sliding off calls it off, even if the finger comes back', () => {
    const { fingers, press, slide, on } = hands();
    press(1, on('restart'));
    slide(1, ROAD);
    slide(1, on('restart'));
    expect(fingers.holdRestart(10)).toBe(false);
  });
});
