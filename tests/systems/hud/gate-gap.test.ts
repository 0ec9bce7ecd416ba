import { describe, expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { Viewpoint } from '../../../src/race/view/viewpoint';
import * as text from '../../../src/text/report';
import { gateLead } from '../../../systems/hud/gate-gap';
import { poseAt } from '../../../systems/model/lap-position';
import { createRandom } from '../../../systems/model/random';
import { liveAtGo, raceAtGo, tickFor } from '../../support/races';
import { hudOf } from '../../support/driven-race';

const YOU = (n) => `GATE GAP: YOU +${n} VERIFIED (NOT RACE PLACE)`;
const RIVAL = (n) => `GATE GAP: RIVAL +${n} VERIFIED (NOT RACE PLACE)`;
const SAME = 'GATE GAP: SAME VERIFIED COUNT (NOT RACE PLACE)';

const worded = (lead) => (lead === null ? null : text.gateGapLine(lead));
const gateGapLine = (player, rival) => worded(gateLead(player, rival));
const lineOf = ({ world }) => worded(hudOf(world).gateLead);

const credited = (gates, gatesPerLap = 4, raceLaps = 3) => ({
  valid: true,
  gatesPerLap,
  raceLaps,
  completedLaps: Math.floor(gates / gatesPerLap),
  nextGate: gates % gatesPerLap,
  finished: gates === gatesPerLap * raceLaps,
});

test.each([
  [6, 3, YOU(3)],
  [3, 6, RIVAL(3)],
  [6, 6, SAME],
  [0, 0, null],
  [4, 3, YOU(1)],
  [7, 8, RIVAL(1)],
  [11, 12, RIVAL(1)],
  [12, 11, null],
])('%d gates against %d reads %s', (player, rival, line) => {
  expect(gateGapLine(credited(player), credited(rival))).toBe(line);
});

test('the line holds at the bounds of gates and laps, and is hidden past them', () => {
  const line = (player, rival, gates, laps) =>
    gateGapLine(credited(player, gates, laps), credited(rival, gates, laps));
  expect(line(0, 25_600, 256, 100)).toBe(RIVAL(25_600));
  expect(line(25_599, 0, 256, 100)).toBe(YOU(25_599));
  expect(line(1, 0, 2, 1)).toBe(YOU(1));
  expect([line(1, 0, 257, 3), line(1, 0, 1, 3), line(1, 0, 4, 101)]).toEqual([null, null, null]);
});

const FAULTS = [
  { valid: false },
  { completedLaps: -1 },
  { completedLaps: 0.5 },
  { completedLaps: 101 },
  { completedLaps: NaN },
  { nextGate: -1 },
  { nextGate: 0.5 },
  { nextGate: 256 },
  { nextGate: Infinity },
  { finished: true, nextGate: 1 },
  { finished: true, completedLaps: 0 },
  { gatesPerLap: 257 },
  { raceLaps: 0 },
];

test('cars configured differently are not compared', () => {
  expect(gateGapLine(credited(1, 4, 3), credited(2, 5, 3))).toBeNull();
  expect(gateGapLine(credited(1, 4, 3), credited(2, 4, 2))).toBeNull();
});

test('200,000 seeded comparisons follow the table, and any fault hides the line', () => {
  const random = createRandom(7);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const wrong = [];
  const seen = new Set();
  for (let i = 0; i < 200_000; i++) {
    const small = i % 2 === 0;
    const [gates, laps] = [2 + upTo(small ? 3 : 254), 1 + upTo(small ? 2 : 99)];
    const [player, rival] = [upTo(gates * laps), upTo(gates * laps)];
    const cars = [credited(player, gates, laps), credited(rival, gates, laps)];
    const fault = FAULTS[upTo(4 * FAULTS.length)];
    Object.assign(cars[upTo(1)], fault);

    const hidden = fault || player === gates * laps || player + rival === 0;
    const expected = hidden
      ? null
      : player === rival
        ? SAME
        : player > rival
          ? YOU(player - rival)
          : RIVAL(rival - player);
    if (gateGapLine(...cars) !== expected) wrong.push(cars);
    seen.add(fault ?? expected?.slice(10, 13));
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(seen.size).toBe(FAULTS.length + 4);
});

describe('in a race', () => {
  const circuit = compileBuiltIn('proving-ground');
  // The parked player stands in the run-off.
  const parkedAndRival = () =>
    raceAtGo(circuit, [{ pose: poseAt(circuit, -60, 9) }, { driver: 'ai' }]);

  test("it is fed by a real rival's twelve accepted crossings", () => {
    const race = parkedAndRival();
    const lines = new Set();
    const events = tickFor(race, 110, () => lines.add(lineOf(race)));
    expect(events.filter(({ kind }) => kind === 'gate')).toHaveLength(12);
    expect([...lines]).toEqual([null, ...Array.from({ length: 12 }, (_, i) => RIVAL(i + 1))]);
  });

  test('it is hidden while paused, and comes back', () => {
    const live = liveAtGo(parkedAndRival());
    const view = new Viewpoint(live.race.world, 1);
    const line = () => (view.update([], 1, live.clock.interruption), worded(view.hud.gateLead));
    tickFor(live.race, 12);
    expect(line()).toBe(RIVAL(1));
    live.pause();
    expect(line()).toBeNull();
    live.resume();
    for (let i = 0; i < 7; i++) live.advance(0.25);
    expect(line()).toBe(RIVAL(1));
  });

  test('there is none without a rival, or once the player has finished', () => {
    const alone = raceAtGo(circuit, [{ driver: 'ai' }]);
    tickFor(alone, 12);
    const won = raceAtGo(circuit, [{ driver: 'ai' }, { driver: 'script' }], { laps: 1 });
    tickFor(won, 12);
    expect([lineOf(alone), lineOf(won)]).toEqual([null, YOU(1)]);
    tickFor(won, 25);
    expect(lineOf(won)).toBeNull();
  });
});
