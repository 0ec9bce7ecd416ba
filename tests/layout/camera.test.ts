import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAR_LENGTH_METRES } from '../../components/cars';
import { createTuning, TUNING_ENTRIES } from '../../components/tuning';
import { Camera } from '../../src/layout/camera';
import { layoutScreen } from '../../src/layout/screen';
import { poseAt } from '../../systems/model/lap-position';
import { stadium } from '../support/circuits';

const road = stadium({ straight: 300, radius: 30, width: 14 });
const MODES = ['chase', 'north-up'];
const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [768, 1024],
  [720, 1280],
  [1440, 3440],
];
const VIEWPORTS = SIZES.flatMap(([a, b]) => [
  [a, b],
  [b, a],
]).map(([width, height]) => ({
  width,
  height,
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
}));

function subjectAt(distance, speed, offset = 0) {
  const pose = poseAt(road, distance, offset);
  const [velocityX, velocityY] = [Math.cos(pose.heading) * speed, Math.sin(pose.heading) * speed];
  return { ...pose, velocityX, velocityY, lapDistance: distance };
}

function onScreen(camera, { width, height }, { x, y }) {
  const [upX, upY] = [Math.cos(camera.angle), Math.sin(camera.angle)];
  const [east, north] = [(x - camera.x) * camera.scale, (y - camera.y) * camera.scale];
  return { x: width / 2 + east * upY - north * upX, y: height / 2 - east * upX - north * upY };
}

const inside = (point, { x = 0, y = 0, width, height }, slack = 0) =>
  point.x >= x - slack &&
  point.x <= x + width + slack &&
  point.y >= y - slack &&
  point.y <= y + height + slack;

/** Drives along the road at a speed that may change, and calls `look` after each frame. */
function drive(
  {
    viewport = VIEWPORTS[9],
    mode = 'chase',
    speedAt,
    seconds,
    fps = 30,
    from = 0,
    changes,
    jolt = 0,
  },
  look = () => {},
) {
  const camera = new Camera();
  const { camera: tuning } = createTuning(changes);
  let distance = from;
  for (let frame = 0; frame <= seconds * fps; frame++) {
    const speed = speedAt(frame / fps);
    if (frame > 0) distance += speed / fps;
    const subject = subjectAt(distance, speed);
    if (frame === fps) camera.jolt(jolt);
    camera.follow({ subject, road, viewport, mode, tuning }, frame ? 1 / fps : Infinity);
    look(camera, subject, speed);
  }
  return camera;
}

describe.each(MODES)('the %s view', (mode) => {
  test('shows 1.1 s of road and a car of 16 px, on any screen and at any speed up to 70 m/s', () => {
    const faults = [];
    for (const viewport of VIEWPORTS) {
      for (const top of [5, 20, 35, 46, 58, 70]) {
        // Far harder than any car accelerates, so the easing alone would be left behind.
        const speedAt = (seconds) => Math.min(top, 60 * seconds);
        drive(
          { viewport, mode, speedAt, seconds: 13, fps: 15, jolt: 1 },
          (camera, subject, speed) => {
            const ahead = [0, 0.3, 0.55, 0.8, 1.1].map((seconds) =>
              poseAt(road, subject.lapDistance + speed * seconds),
            );
            const seen = ahead.every((point) =>
              inside(onScreen(camera, viewport, point), viewport, 0.5),
            );
            if (!seen || camera.scale * CAR_LENGTH_METRES < 16)
              faults.push({ viewport, speed, at: subject.lapDistance });
          },
        );
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test('keeps the car on screen however it moves', () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    const moments = fc.array(
      fc.tuple(
        number(0, 780),
        number(-12, 12),
        number(-7, 7),
        number(-100, 100),
        number(-100, 100),
        number(0, 0.25),
      ),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(fc.constantFrom(...VIEWPORTS), moments, (viewport, moments) => {
        const camera = new Camera();
        const { camera: tuning } = createTuning();
        return moments.every(([distance, offset, heading, velocityX, velocityY, seconds]) => {
          const subject = { ...subjectAt(distance, 0, offset), heading, velocityX, velocityY };
          camera.follow({ subject, road, viewport, mode, tuning }, seconds);
          return inside(onScreen(camera, viewport, subject), viewport, -16);
        });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("keeps the car out from under the pads at the starter car's top speed", () => {
    const touch = { steering: 'slider', leftHanded: false, size: 'medium' };
    const covered = new Set();
    for (const viewport of VIEWPORTS) {
      const { pads } = layoutScreen(viewport, { touch, expanded: false });
      drive({ viewport, mode, speedAt: () => 46, seconds: 18, fps: 15 }, (camera, subject) => {
        for (const [name, pad] of Object.entries(pads)) {
          if (inside(onScreen(camera, viewport, subject), pad))
            covered.add(`${name} at ${viewport.width}x${viewport.height}`);
        }
      });
    }
    expect([...covered]).toEqual([]);
  });

  test('eases out with speed', () => {
    const scales = [0, 15, 30, 45].map(
      (speed) => drive({ mode, speedAt: () => speed, seconds: 1 }).scale,
    );
    for (let i = 1; i < scales.length; i++) expect(scales[i]).toBeLessThan(scales[i - 1]);
  });

  test('leads into a corner before the car turns', () => {
    const camera = drive({ mode, speedAt: () => 40, seconds: 3.7 });
    expect(camera.y).toBeGreaterThan(1);
  });

  test('is much the same at any frame rate', () => {
    const [slow, fast] = [30, 240].map((fps) =>
      drive({ mode, speedAt: () => 30, seconds: 7, fps }),
    );
    expect(Math.hypot(slow.x - fast.x, slow.y - fast.y)).toBeLessThan(1);
    expect(slow.angle).toBeCloseTo(fast.angle, 1);
  });
});

test('the north-up view never turns', () => {
  drive({ mode: 'north-up', speedAt: () => 40, seconds: 10 }, (camera) =>
    expect(camera.angle).toBe(Math.PI / 2),
  );
});

test('the chase view follows a whole lap round without a jerk', () => {
  const angles = [];
  drive({ speedAt: () => 25, seconds: road.lengthMetres / 25, fps: 60 }, ({ angle }) =>
    angles.push(angle),
  );
  const rates = angles.slice(1).map((angle, i) => (angle - angles[i]) * 60);
  const jerks = rates.slice(1).map((rate, i) => Math.abs(rate - rates[i]) * 60);
  expect(angles.at(-1) - angles[0]).toBeCloseTo(2 * Math.PI, 1);
  expect(Math.max(...jerks)).toBeLessThan(2);
});

test('a shake is small, and over within a second', () => {
  const track = (jolt) => {
    const places = [];
    drive({ speedAt: () => 10, seconds: 2, fps: 60, jolt }, ({ x, y }) => places.push([x, y]));
    return places;
  };
  const calm = track(0);
  const shifts = track(1).map(([x, y], i) => Math.hypot(x - calm[i][0], y - calm[i][1]));
  expect(Math.max(...shifts)).toBeGreaterThan(0.2);
  expect(Math.max(...shifts)).toBeLessThan(0.8);
  expect(shifts.at(-1)).toBeLessThan(0.001);
});

test.each(TUNING_ENTRIES.filter(({ group }) => group === 'camera'))(
  '$name changes the view',
  ({ name, value }) => {
    const film = (changes) => {
      const frames = [];
      drive(
        { speedAt: (seconds) => 10 * seconds, seconds: 6, from: 60, changes, jolt: 1 },
        ({ x, y, angle, scale }) => frames.push([x, y, angle, scale]),
      );
      return frames;
    };
    expect(film({ [name]: value * 1.3 })).not.toEqual(film({}));
  },
);
