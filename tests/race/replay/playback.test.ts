import { describe, expect, test } from 'vitest';
import { FrameClock } from '../../../src/race/frame-clock';
import { readCommand } from '../../../src/race/inputs';
import { Race } from '../../../src/race/race';
import { compileReference } from '../../../src/circuit/reference';
import { readReplay, writeReplay } from '../../../src/race/replay/file';
import { playBack, Playback } from '../../../src/race/replay/playback';
import { replayOf, watchWaymarks } from '../../../src/race/replay/recorder';
import { playOut, runToEnd } from '../../../src/race/run';
import { parseScenario } from '../../../src/race/scenario';
import { ScenarioRun } from '../../../src/race/scenario-run';
import { randomAt } from '../../../systems/model/random';
import { stadium } from '../../support/circuits';
import { createNewcomer } from '../../support/newcomer';
import { eventfulRace, provingGround, setupOf } from './support';

const throughFile = (replay) => readReplay(writeReplay(replay)).on(replay.setup.circuit);
const expectSameAgain = (race, waymarks = []) =>
  expect(playBack(throughFile(replayOf(race, waymarks))).report()).toEqual(race.report());

describe('a saved replay plays back to the identical report', () => {
  test('with a pause, a long frame, a recovery and live tuning', () => {
    const { race, replay } = eventfulRace();
    expect(new Set(replay.inputs.map(({ kind }) => kind)).size).toBe(4);
    expect(race.report().cars[0].recoveries).toBe(1);
    expectSameAgain(race, replay.waymarks);
  });

  test("for an autopilot's race that ran on past its end", () => {
    const race = new Race(setupOf({ driver: { kind: 'ai', difficulty: 'ace', character: 3 } }));
    const waymarks = watchWaymarks(race);
    runToEnd(race);
    for (let i = 0; i < 700; i++) race.tick();
    expectSameAgain(race, waymarks);
  });

  test('for a tuned Time Attack', () => {
    const race = new Race(
      setupOf({ kind: 'time-attack', rivals: 0, tuning: { 'handling.grip': 19 } }),
    );
    runToEnd(race, createNewcomer(race));
    expect(race.over).toBe(true);
    expectSameAgain(race);
  });

  test('for a race left during its start lights', () => {
    const race = new Race(setupOf());
    expectSameAgain(race);
    race.tick();
    expectSameAgain(race);
  });

  test('for a scenario with actions, and numbers that JSON cannot write', () => {
    const scenario = parseScenario({
      seconds: 3,
      cars: [
        { pose: { x: 5, y: -0, heading: -0 }, speed: -0, controls: [{ at: 1, throttle: 1 }] },
        {},
      ],
      actions: ['pause', 'hitch', 'recover'].map((action, i) => ({ at: 1 + i / 2, do: action })),
    });
    const race = playOut(new ScenarioRun(scenario, provingGround));
    expect(throughFile(replayOf(race, [])).setup.cars[0].pose.heading).toBe(-0);
    expectSameAgain(race);
  });
});

test('a replay carries its circuit, unless that is built in', () => {
  const circuit = stadium({ straight: 200, radius: 40, width: 14 });
  const { race, replay } = eventfulRace(setupOf({ circuit }));
  const file = readReplay(writeReplay(replay));
  expect(playBack(file.on(compileReference('It', file.circuit))).report()).toEqual(race.report());
  expect(readReplay(writeReplay(eventfulRace().replay)).circuit.file).toBeUndefined();
});

test('three minutes, or three slow laps, of a trembling stick and triggers at 144 fps take under 50 kB', () => {
  // The commands are those of the newcomer in a twin race, with noise on every axis.
  const setup = setupOf({ laps: 3, rivals: 0 });
  const [race, twin] = [new Race(setup), new Race(setup)];
  const [clock, steerTwin] = [new FrameClock(race), createNewcomer(twin)];
  for (let frame = 0; frame < 144 * 180; frame++) {
    steerTwin();
    twin.tick();
    const command = readCommand(twin.world, twin.player);
    const tremble = (axis) =>
      0.1 + 0.8 * command[axis] + 0.1 * (randomAt(frame, axis.length + axis.charCodeAt(0)) - 0.5);
    race.drive({
      ...command,
      throttle: tremble('throttle'),
      brake: tremble('brake'),
      steer: tremble('steer'),
    });
    clock.advance(1 / 144);
    race.world.events.length = twin.world.events.length = 0;
  }
  const replay = replayOf(race, []);
  expect(replay.inputs.length).toBeGreaterThan(21_000);
  expect(writeReplay(replay).length).toBeLessThan(50_000);
  expectSameAgain(race);
});

describe('a replay from different physics', () => {
  const { replay } = eventfulRace();
  // Tuning that the recording knew nothing of stands in for a change to the code.
  const otherPhysics = {
    ...replay,
    setup: { ...replay.setup, tuning: { 'handling.coasting': 2.000001 } },
  };

  test('says so at its first waymark after the start', () => {
    const playback = new Playback(otherPhysics);
    expect(() => playback.skipTo(Infinity)).toRefuse(/different physics.* within 5 s/);
    expect(playback.tick).toBe(600);
  });

  test('says so at its end, if it has no waymarks', () => {
    expect(() => playBack({ ...otherPhysics, waymarks: [] })).toRefuse(/different physics/);
  });

  test('says so when its circuit has changed, or is unknown', () => {
    const reference = { id: 'proving-ground', key: '00000000' };
    expect(() => compileReference('It', reference)).toRefuse(/Proving Ground had another shape/);
    expect(() => compileReference('It', { ...reference, id: 'moon' })).toRefuse(
      /does not have, "moon"/,
    );
  });
});
