import { expect, test } from 'vitest';
import { LiveRace } from '../../../src/race/live/live-race';
import { Rewind } from '../../../src/race/live/rewind';
import rough from '../../scenarios/rough-race.json';
import { simulate } from '../../support/races';
import { provingGround, setupOf } from '../replay/support';

function practice() {
  const driver = { kind: 'ai', difficulty: 'hard', character: 1 };
  const live = new LiveRace(setupOf({ kind: 'practice', rivals: 0, driver }));
  const rewind = new Rewind(live, 1);
  const hold = (seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) rewind.hold(1 / 60);
    rewind.release();
  };
  const nextLap = () => {
    for (;;) {
      live.tick();
      const lap = live.takeEvents().find(({ kind }) => kind === 'lap');
      if (lap) return lap;
    }
  };
  const run = (ticks) => Array.from({ length: ticks }, () => live.tick());
  return { live, hold, nextLap, run };
}

test('a rewind goes back 10 s and no further, however often it is pressed', () => {
  const { live, hold, run } = practice();
  run(3000);
  const from = live.race.now;
  hold(0.5);
  expect(from - live.race.now).toSatisfy((ticks) => ticks > 60 && ticks < 120);
  hold(20);
  hold(20);
  expect(from - live.race.now).toBe(1200);
});

test('a rewind stops at GO', () => {
  const { live, hold, run } = practice();
  run(600);
  hold(20);
  expect(live.race.now).toBe(0);
});

test('a rewound lap is no best lap, and the next one is', () => {
  const { live, hold, nextLap, run } = practice();
  run(2000);
  hold(1);
  expect(nextLap().rewound).toBe(true);
  expect(live.race.world.splits.best[1]).toEqual([]);
  const clean = nextLap();
  expect([clean.rewound, live.race.world.splits.best[1].at(-1)]).toEqual([false, clean.seconds]);
});

test('going back over the line keeps the lap that was set, and does not set it twice', () => {
  const { live, hold, nextLap, run } = practice();
  const { seconds } = nextLap();
  run(60);
  hold(2);
  expect(nextLap()).toMatchObject({ lap: 1, rewound: true });
  expect(live.race.world.splits.best[1].at(-1)).toBe(seconds);
});

test.each([
  [20, 5],
  [2, 60],
  [29.9, 29],
])("a scenario's rewind at %d s by %d s leaves its report as it was", (at, seconds) => {
  const traced = { ...rough, traceHz: 2 };
  const actions = [...rough.actions, { at, do: 'rewind', seconds }];
  expect(simulate(provingGround, { ...traced, actions })).toEqual(simulate(provingGround, traced));
});
