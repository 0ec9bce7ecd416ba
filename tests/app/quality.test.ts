import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QualityGovernor } from '../../src/app/present/quality';

/** Plays on a device whose frame rate depends on the quality. Returns each change, with its time. */
function play(governor, seconds, fpsAt, paced = false) {
  const changes = [];
  for (let now = 0, { quality } = governor; now < seconds;) {
    const frame = 1 / fpsAt(quality, now);
    governor.observe(frame, paced);
    now += frame;
    if (governor.quality !== quality) changes.push([(quality = governor.quality), now]);
  }
  return changes;
}

const device = (high, medium, low) => (quality) => ({ high, medium, low })[quality];
const levels = (changes) => changes.map(([quality]) => quality);

test.each([56, 60, 90, 144])('a device that holds %i fps keeps top quality', (fps) => {
  expect(play(new QualityGovernor(), 120, () => fps)).toEqual([]);
});

test('a slow device is lowered within seconds, and only as far as it needs', () => {
  const [[quality, at], ...later] = play(new QualityGovernor(), 10, device(35, 60, 60));
  expect([quality, later]).toEqual(['medium', []]);
  expect(at).toBeLessThan(2);
  expect(levels(play(new QualityGovernor(), 8, device(4, 12, 58)))).toEqual(['medium', 'low']);
});

test('hitches, however long, lower nothing', () => {
  const governor = new QualityGovernor();
  for (const hitch of [0.1, 0.3, 5, 600, NaN, -1, Infinity]) {
    governor.observe(hitch, false);
    expect(play(governor, 1, () => 60)).toEqual([]);
  }
});

test('quality comes back when the load has passed', () => {
  const governor = new QualityGovernor();
  play(governor, 10, () => 20);
  expect(governor.quality).toBe('low');
  expect(levels(play(governor, 30, () => 60))).toEqual(['medium', 'high']);
});

test('a screen capped at 30 Hz gets the best picture that reaches the cap', () => {
  const changes = play(new QualityGovernor(), 600, () => 30);
  expect(levels(changes)).toEqual(['medium', 'low', 'high']);
  expect(changes[2][1]).toBeLessThan(6);
  const weaker = play(new QualityGovernor(), 12, device(20, 30, 30));
  expect(levels(weaker)).toEqual(['medium', 'low', 'medium']);
});

test('once a cap is lifted, 30 fps is too slow again', () => {
  const governor = new QualityGovernor();
  play(governor, 10, () => 30);
  play(governor, 3, () => 60);
  expect(levels(play(governor, 10, device(30, 60, 60)))).toEqual(['medium']);
});

test("the menus' slow pace is neither overload nor power to spare, but a crawl is overload", () => {
  const governor = new QualityGovernor();
  expect(play(governor, 60, () => 25, true)).toEqual([]);
  expect(levels(play(governor, 300, device(10, 30, 30), true))).toEqual(['medium']);
});

test('no steady device sees more than three changes in its second quarter of an hour', () => {
  const fps = fc.integer({ min: 5, max: 62 });
  const settles = (rates) => {
    const fpsAt = device(...rates.sort((a, b) => a - b));
    const governor = new QualityGovernor();
    play(governor, 900, fpsAt);
    expect(play(governor, 900, fpsAt).length).toBeLessThanOrEqual(3);
  };
  fc.assert(fc.property(fc.tuple(fps, fps, fps), settles), { seed: 1, numRuns: 100 });
});
