// Answers each name with that work's cost in microseconds, for the source in the folder given.

import { moduleIn } from './against';

const TICKS = 7200;
const folder = process.argv[2];
const { compileBuiltIn } = await moduleIn(folder, 'src/circuit/built-in.ts');
const { Race } = await moduleIn(folder, 'src/race/race.ts');
const { parseScenario, scenarioSetup } = await moduleIn(folder, 'src/race/scenario.ts');

const circuit = compileBuiltIn('proving-ground');

function raceAt(tick, length = 12) {
  const cars = Array.from({ length }, () => ({ driver: 'ai' }));
  const race = new Race(scenarioSetup(parseScenario({ laps: 10, cars }), circuit));
  while (race.world.clock.tick < tick) race.tick();
  return race;
}

function each(step) {
  const before = process.cpuUsage();
  for (let i = 0; i < TICKS; i++) step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / TICKS;
}

// An earlier commit leaves its events to be emptied.
const ticking = (race) => each(() => (race.tick(), (race.world.events.length = 0)));

const WORK = {
  tick: () => ticking(raceAt(0)),
  eight: () => ticking(raceAt(0, 8)),
  rollback() {
    const race = raceAt(3600);
    return each(() => race.restore(race.save()));
  },
  async recorded() {
    const { Recorder } = await moduleIn(folder, 'src/race/replay/recorder.ts');
    const race = raceAt(0);
    new Recorder(race);
    return ticking(race);
  },
};

process.on('message', async (name) => process.send(await WORK[name]()));
process.send('ready');
