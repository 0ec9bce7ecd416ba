import { expect, it } from 'vitest';
import { HudModel } from '../../../src/race/view/hud-model';
import { stockEntrant } from '../../../src/race/field';
import {
  bannerReading,
  breakLines,
  expandedLines,
  gateLine,
  lapLine,
  shortName,
  timingRows,
} from '../../../src/render/hud/readings';

const model = (values) => Object.assign(new HudModel(), values);
const FRAME = { restartHold: 0, rewindLeft: null, recoverHint: 'Press R to recover' };

it('the lap reads as a share of the race, except in practice and on a run-up', () => {
  const models = [{ lap: 2, laps: 3 }, { lap: 7, laps: Infinity }, { runUp: true }].map(model);
  expect(models.map(lapLine)).toEqual(['LAP 2/3', 'LAP 7', 'RUN-UP']);
});

it('the next gate is counted from 1, and stays at the last after the finish', () => {
  const models = [{ gates: 4 }, { gates: 4, finished: true }].map(model);
  expect(models.map(gateLine)).toEqual(['GATE 1/4', 'GATE 4/4']);
});

it("timing names the cars either side, and signs the split and the ghost's difference", () => {
  const hud = model({
    place: 3,
    bestLapSeconds: 21.5,
    aheadSeconds: 1.24,
    behindSeconds: 0,
    splitSeconds: -0.31,
  });
  const rows = timingRows(hud, 0.5, (place) => `P${place}`);
  expect(rows.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'LAST -:--.---',
    'BEST 0:21.500',
    'P2 1.2',
    'P4 0.0',
    'GHOST +0.50',
    'SPLIT -0.31',
  ]);
});

it('the banner shows the most pressing thing, and nothing while paused', () => {
  const hud = model({
    paused: true,
    resumeCount: 2,
    lights: 3,
    holdSeconds: 1,
    wrongWay: true,
    stuck: true,
    callout: { kind: 'final-lap' },
  });
  const order = ['paused', 'resumeCount', 'lights', 'holdSeconds', 'wrongWay', 'stuck', 'callout'];
  const shown = order.map((name) => {
    const reading = bannerReading(hud, FRAME);
    hud[name] = new HudModel()[name];
    return reading?.title ?? reading;
  });
  expect(shown).toEqual([
    null,
    '2',
    { lights: 3 },
    'RECOVERING',
    'WRONG WAY',
    'STUCK?',
    'FINAL LAP',
  ]);
  expect(bannerReading(hud, FRAME)).toBeNull();
});

it('no warning hides the finish, which gives a place only against rivals', () => {
  const finish = { callout: { kind: 'finish', place: 2 }, raceSeconds: 61, wrongWay: true };
  const details = [8, 1].map((cars) => bannerReading(model({ ...finish, cars }), FRAME).detail);
  expect(details).toEqual(['2nd place · 1:01.000', '1:01.000']);
});

it('the expanded block gives damage, the rival, the gate gap as it stands, then the car', () => {
  const gateGap = 'GATE GAP: YOU +3 VERIFIED (NOT RACE PLACE)';
  const car = stockEntrant('You', 'starter', '#ff0000', { kind: 'human' });
  const hud = model({ damage: 0.6, motorMultiplier: 0.79, gripMultiplier: 0.856, gateLead: 3 });
  hud.rivalMetres = 41.6;
  expect(expandedLines(hud, { ...car, upgrades: { engine: 2, grip: 1 } }, 'VASK', 'kmh')).toEqual([
    'DAMAGE 60% · MOTOR 79% · GRIP 85.6%',
    'RIVAL VASK · 42 m AWAY',
    gateGap,
    'CAR WREN GT',
    'UPGRADES: ENGINE 2 · GRIP 1',
  ]);
  expect(expandedLines(model({}), car, '', 'kmh')).toHaveLength(3);
  expect(expandedLines(hud, car, 'VASK', 'mph')).toContain('RIVAL VASK · 45 yd AWAY');
});

it('a note too long for a line breaks between its items, or else its words, or its characters', () => {
  const note = 'Shift nitro · R recover · Space handbrake';
  const within = (most) => (line) => line.length <= most;
  expect(breakLines(note, within(32))).toEqual(['Shift nitro · R recover', 'Space handbrake']);
  expect(breakLines(note, within(11))).toEqual(['Shift nitro', 'R recover', 'Space', 'handbrake']);
  expect(breakLines('ゴーストに勝とう', within(5))).toEqual(['ゴーストに', '勝とう']);
  expect(breakLines(note, () => true)).toEqual([note]);
});

it('a timing row names a driver by the last word, and never by a number alone', () => {
  expect(['Juno Vask', 'Player 3'].map(shortName)).toEqual(['VASK', 'PLAYER 3']);
});
