// The sizes and costs of replays and challenge links that docs/replays.md gives.

import { BUILT_IN_IDS, compileBuiltIn } from '../../src/circuit/built-in';
import { quantise } from '../../src/race/commands';
import { ghostOf } from '../../src/race/ghost/from-footage';
import { challengeLink } from '../../src/race/ghost/link';
import { Race } from '../../src/race/race';
import { Playback } from '../../src/race/replay/playback';
import { Recorder } from '../../src/race/replay/recorder';
import { writeReplay } from '../../src/race/replay/write';
import { runToEnd } from '../../src/race/run';
import { randomAt } from '../../systems/model/random';
import { open, setupOf } from '../race/replay/support';
import { createNewcomer } from '../support/newcomer';
import { atMost, judge, percentile } from './judge';

/** The share of its travel by which every axis shakes, on every tick. */
const TREMBLE = 0.1;

/** Three laps by the newcomer against seven rivals. */
function record(circuit, tremble) {
  const race = new Race(setupOf({ circuit, laps: 3, rivals: 7 }));
  const recorder = new Recorder(race);
  const press = createNewcomer(race);
  let [draws, keys, lap] = [0, null, null];
  const shake = (value) => value * (1 - tremble) + tremble * randomAt(1, draws++);
  race.watchers.add(
    (events) => (lap = events.find((it) => it.kind === 'lap' && it.car === 1) ?? lap),
  );
  runToEnd(race, () => {
    const inputs = press();
    keys = inputs[0]?.command ?? keys;
    if (!tremble || !keys) return inputs;
    const { throttle, brake, steer } = keys;
    const axes = {
      throttle: shake(throttle),
      brake: shake(brake) * brake,
      steer: shake(steer) - tremble / 2,
    };
    return [
      { kind: 'command', car: 1, command: quantise({ ...keys, ...axes }) },
      ...inputs.slice(1),
    ];
  });
  const recording = recorder.recording();
  return {
    bytes: writeReplay(recording).length,
    ghost: ghostOf(recording.footage, lap, 'starter'),
  };
}

async function timed(work) {
  const started = performance.now();
  return [await work(), performance.now() - started];
}

async function longestRace() {
  const circuit = compileBuiltIn('summit-stairs');
  const driver = { kind: 'ai', difficulty: 'easy', character: 1 };
  const race = new Race(setupOf({ circuit, laps: 100, rivals: 19, driver }));
  const recorder = new Recorder(race);
  runToEnd(race);
  const file = writeReplay(recorder.recording());
  const [playback, opening] = await timed(async () => new Playback(await open(file), circuit));
  const { firstTick, lastTick } = playback.recording.footage;
  const seeks = [];
  for (let i = 0; i < 200; i++) {
    seeks.push((await timed(() => playback.show(Math.floor(randomAt(2, i) * lastTick))))[1]);
  }
  return [
    ['20 cars, 100 laps: MB', file.length / 1e6],
    ['  seconds lost from its start', (firstTick + 360) / 120, atMost(0)],
    ['  ms to open', opening],
    ['  ms to seek, 99th percentile', percentile(seeks, 99), atMost(33)],
  ];
}

export async function run() {
  const rows = BUILT_IN_IDS.map(compileBuiltIn).map((circuit) => {
    const { bytes, ghost } = record(circuit, 0);
    const link = challengeLink('https://example.org/late-apex/', ghost, circuit);
    return [bytes / 1000, record(circuit, TREMBLE).bytes / 1000, link.length];
  });
  const largest = (column) => Math.max(...rows.map((row) => row[column]));
  return judge(
    'Recordings',
    [
      ['3 laps of 8 cars by keys: most kB', largest(0), atMost(150)],
      ['  with a trembling stick', largest(1), atMost(150)],
      ['A challenge link: most characters', largest(2), atMost(4000)],
      ...(await longestRace()),
    ],
    1,
  );
}
