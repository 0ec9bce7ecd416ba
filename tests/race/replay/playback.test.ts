import { describe, expect, test } from 'vitest';
import { FIRST_TICK } from '../../../components/clock';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { Race } from '../../../src/race/race';
import { Playback } from '../../../src/race/replay/playback';
import { Recorder } from '../../../src/race/replay/recorder';
import { rerun } from '../../../src/race/replay/rerun';
import { writeReplay } from '../../../src/race/replay/write';
import { playOut, runToEnd } from '../../../src/race/run';
import { parseScenario } from '../../../src/race/scenario';
import { ScenarioRun } from '../../../src/race/scenario-run';
import { hudOf } from '../../support/driven-race';
import { createNewcomer } from '../../support/newcomer';
import { eventfulRace, provingGround, setupOf, throughFile } from './support';

const ACE = { kind: 'ai', difficulty: 'ace', character: 3 };

async function expectSameAgain(race, recording) {
  const read = await throughFile(recording);
  expect(read.report).toEqual(race.report());
  expect(rerun(read, race.setup.circuit).report()).toEqual(race.report());
  return read;
}

describe('a saved replay holds its report, and its inputs lead there again', () => {
  test('with a pause, a long frame, a recovery and live tuning', async () => {
    const { race, recording } = eventfulRace();
    expect(race.report().cars[0].recoveries).toBe(1);
    expect((await expectSameAgain(race, recording)).tuned).toBe(true);
  });

  test("for an autopilot's race that ran on past its end", async () => {
    const race = new Race(setupOf({ driver: ACE }));
    const recorder = new Recorder(race);
    runToEnd(race);
    for (let i = 0; i < 1500; i++) race.tick();
    expect((await expectSameAgain(race, recorder.recording())).tuned).toBe(false);
  });

  test('for a tuned Time Attack', async () => {
    const tuning = { 'handling.grip': 19 };
    const race = new Race(setupOf({ kind: 'time-attack', rivals: 0, tuning }));
    const recorder = new Recorder(race);
    expect(runToEnd(race, createNewcomer(race)).over).toBe(true);
    await expectSameAgain(race, recorder.recording());
  });

  test('for a race left during its start lights', async () => {
    const race = new Race(setupOf());
    const recorder = new Recorder(race);
    await expectSameAgain(race, recorder.recording());
    race.tick();
    await expectSameAgain(race, recorder.recording());
  });

  test('for a scenario with actions, and numbers that JSON cannot write', async () => {
    const scenario = parseScenario({
      seconds: 3,
      cars: [
        { pose: { x: 5, y: -0, heading: -0 }, speed: -0, controls: [{ at: 1, throttle: 1 }] },
        {},
      ],
      actions: ['pause', 'hitch', 'recover'].map((action, i) => ({ at: 1 + i / 2, do: action })),
    });
    const run = new ScenarioRun(scenario, provingGround);
    const recorder = new Recorder(run.race);
    playOut(run);
    const read = await expectSameAgain(run.race, recorder.recording());
    expect(read.setup.cars[0].pose.heading).toBe(-0);
  });
});

test('a replay is run again only by its own simulation, and only to its own end', () => {
  const { recording } = eventfulRace();
  const report = { ...recording.report, simulation: 999 };
  expect(() => rerun({ ...recording, report }, provingGround)).toRefuse(/from simulation 999/);
  const setup = { ...recording.setup, tuning: { 'handling.coasting': 2.000001 } };
  expect(() => rerun({ ...recording, setup }, provingGround)).toRefuse(/do not lead to the race/);
});

describe('three laps of eight cars, on the longest circuit of the career', () => {
  const circuit = compileBuiltIn('summit-stairs');
  const race = new Race(setupOf({ circuit, laps: 3, rivals: 7 }));
  const recorder = new Recorder(race);
  const seen = [];
  const happened = [];
  race.watchers.add((events) => {
    const { x, y, heading } = race.world.chassis;
    happened.push(...events);
    if (race.now % 37 !== 0) return;
    const poses = race.world.cars.map((car) => [x[car], y[car], heading[car]]);
    seen.push({ tick: race.now, poses, hud: hudOf(race.world) });
  });
  runToEnd(race, createNewcomer(race));

  test('take at most 150 kB, with their circuit', () => {
    const recording = recorder.recording();
    expect(recording.circuit.file).toEqual(circuit.file);
    expect(writeReplay(recording).length).toBeLessThan(150_000);
  });

  test('show every car within 5 cm and a degree, and the instruments as they read', async () => {
    const playback = new Playback(await throughFile(recorder.recording()), circuit);
    const { chassis, cars } = playback.world;
    let [metres, radians] = [0, 0];
    for (const { tick, poses, hud } of seen) {
      playback.show(tick);
      cars.forEach((car, i) => {
        const [x, y, heading] = poses[i];
        metres = Math.max(metres, Math.hypot(chassis.x[car] - x, chassis.y[car] - y));
        radians = Math.max(radians, Math.abs(chassis.heading[car] - heading));
      });
      const { place, lap, nextGate, finished, wrongWay, lights } = hud;
      const shown = hudOf(playback.world);
      expect(shown).toMatchObject({ place, lap, nextGate, finished, wrongWay, lights });
      expect(shown.raceSeconds).toBeCloseTo(hud.raceSeconds, 5);
      expect(shown.damage).toBeCloseTo(hud.damage, 5);
    }
    expect(metres).toBeLessThan(0.05);
    expect(radians).toBeLessThan(Math.PI / 180);
  });

  test('keep every event and every counted hit', async () => {
    const playback = new Playback(await throughFile(recorder.recording()), circuit);
    const shown = playback.eventsBetween(FIRST_TICK, race.now);
    const plain = (events) => events.filter(({ kind }) => kind !== 'contact');
    const hits = (events) => events.filter((it) => it.verdict?.counted).map(({ at }) => at);
    expect(plain(shown)).toEqual(plain(happened));
    expect(hits(shown)).toEqual(hits(happened));
  });
});

test('a recording over its limit keeps the latest part, and cannot be run again', async () => {
  const race = new Race(setupOf({ driver: ACE, laps: 3 }));
  const recorder = new Recorder(race, 15_000);
  const read = await throughFile((runToEnd(race), recorder.recording()));
  const playback = new Playback(read, provingGround);
  expect(playback.tick).toBeGreaterThan(1000);
  playback.show(race.now - 1);
  expect(playback.world.chassis.x[1]).toBeCloseTo(race.world.chassis.previousX[1], 1);
  expect(read.report).toEqual(race.report());
  expect(() => rerun(read, provingGround)).toRefuse(/too long for the start/);
});
