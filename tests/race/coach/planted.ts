// An ace's flying lap with one known fault, made by overruling the ace at one turn.

import { CAR_IDS } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { BARRIER } from '../../../components/contacts';
import { BUILT_IN_IDS, compileBuiltIn } from '../../../src/circuit/built-in';
import { adviceOf, coachLap } from '../../../src/race/coach';
import { turnsOf } from '../../../src/race/coach/turns';
import { Race } from '../../../src/race/race';
import { Recorder } from '../../../src/race/replay/recorder';
import { trialOf } from '../../../src/race/targets/ace';
import { randomAt } from '../../../systems/model/random';

const compiled = new Map();
export const circuitNamed = (id) =>
  compiled.get(id) ?? compiled.set(id, compileBuiltIn(id)).get(id);

/** An ace with a character of its own, so that it is never the coach's very reference. */
export function aceSetup(circuit, model = 'starter', character = 7, weather = 'dry') {
  const trial = trialOf(circuit, { model, engine: 0, grip: 0 }, weather);
  const cars = [{ ...trial.cars[0], driver: { kind: 'ai', difficulty: 'ace', character } }];
  return { ...trial, cars, tuning: { 'ai.mistakeRate': 0 } };
}

/** Runs a race until its first car is home. `meddle` is called after each tick with that car's distance. */
export function drive(setup, meddle = () => {}) {
  const race = new Race(setup);
  const recorder = new Recorder(race);
  const { checkpoint } = race.world;
  const laps = [];
  while (!checkpoint.finished[1]) {
    const events = race.tick();
    laps.push(...events.filter(({ kind, car }) => kind === 'lap' && car === 1));
    meddle(race.world, checkpoint.raceDistance[1], events);
  }
  return { laps, coached: (lap = laps.at(-1)) => coachLap(setup, recorder.recording(), lap) };
}

/** The turns that this ace brakes for, with where it does so and is slowest, in metres. */
function brakingTurns(setup) {
  const ticks = [];
  drive(setup, ({ chassis, controls }, metres) =>
    ticks.push({ metres, speed: chassis.speed[1], brake: controls.brake[1] }),
  );
  const { spacing, lengthMetres } = setup.circuit;
  const all = turnsOf(setup.circuit);
  const turns = all.flatMap((turn, i) => {
    const [after, apex, end] = [all[i - 1]?.to ?? 0, turn.apex, turn.to].map((it) => it * spacing);
    const within = ticks.filter(({ metres }) => metres > after && metres < end);
    const braking = within.find(({ brake, metres }) => brake > 0.4 && metres < apex);
    if (!braking || braking.metres < after + 25 || end > lengthMetres - 40) return [];
    const slowest = within
      .filter(({ metres }) => metres >= braking.metres)
      .reduce((a, b) => (b.speed < a.speed ? b : a));
    return braking.speed - slowest.speed > 6 ? [{ ...turn, braking, slowest, apex, end }] : [];
  });
  const speedAt = (wanted) => ticks.find(({ metres }) => metres >= wanted).speed;
  return { turns, speedAt, tickAt: (wanted) => ticks.findIndex(({ metres }) => metres >= wanted) };
}

const pedals = ({ command }, throttle, brake) => {
  command.throttle[1] = throttle;
  command.brake[1] = brake;
  command.nitro[1] = command.handbrake[1] = 0;
};

/** Each makes the meddler for a turn. `size` is 1 for a small fault. */
export const FAULTS = {
  'early-braking':
    ({ braking, slowest }, size, speedAt) =>
    (world, metres) => {
      const early = 0.45 * size * braking.speed;
      if (metres < braking.metres - early || metres > slowest.metres) return;
      const over = world.chassis.speed[1] - speedAt(Math.min(slowest.metres, metres + early));
      pedals(world, over < -0.3 ? 0.6 : 0, Math.max(0, Math.min(1, over + 0.3)));
    },
  'late-braking':
    ({ braking }, size) =>
    (world, metres) => {
      const past = metres - braking.metres;
      if (past > -5 && past < 0.25 * size * braking.speed) pedals(world, 1, 0);
    },
  'missed-apex':
    ({ braking, apex, end, side }, size) =>
    ({ rival }, metres) => {
      const share = Math.min(
        1,
        (metres - braking.metres) / (apex - braking.metres),
        (end - metres) / (end - apex),
      );
      if (share > 0) rival.shift[1] = -side * 3 * size * Math.min(1, 1.5 * share);
    },
  'late-throttle':
    ({ slowest }, size) =>
    (world, metres) => {
      const past = metres - slowest.metres;
      if (past > 0 && past < 0.6 * size * slowest.speed) pedals(world, 0, world.command.brake[1]);
    },
  wall: ({ apex, side }) => {
    let hit = false;
    return (world, metres, events) => {
      hit ||= metres > apex && events.some(({ contact }) => contact?.other === BARRIER);
      if (metres < apex || hit) return;
      pedals(world, 1, 0);
      world.command.steer[1] = 0.15 * side;
    };
  },
};

const SIZES = [1, 1.4, 2, 2.8];
/** A change that has cost less than this soon after the turn is no fault, and is made bigger. */
const COSTS_SECONDS = 0.15;
const SOON_METRES = 35;

/** Plants a fault at a seeded turn of a seeded circuit, in a seeded car, and asks the coach. */
export function plant(fault, seed, ids = BUILT_IN_IDS) {
  for (let draw = 0; ; draw += 3) {
    const pick = (list, i) => list[Math.floor(randomAt(seed, draw + i) * list.length)];
    const setup = aceSetup(circuitNamed(pick(ids, 0)), pick(CAR_IDS, 1), seed);
    const { turns, speedAt, tickAt } = brakingTurns(setup);
    const turn = pick(turns, 2);
    for (const size of turn ? SIZES : []) {
      const meddle = FAULTS[fault](turn, size, speedAt);
      const mark = turn.end + SOON_METRES;
      let ticks = 0;
      const { coached } = drive(setup, (world, metres, events) => {
        if (metres < mark) ticks++;
        meddle(world, metres, events);
      });
      if (ticks - tickAt(mark) < COSTS_SECONDS * TICKS_PER_SECOND) continue;
      const coaching = coached();
      const [first] = adviceOf(coaching);
      const named = first?.turn === turn.number && first.fault.cause === fault;
      return { setup, turn: turn.number, coaching, named };
    }
  }
}
