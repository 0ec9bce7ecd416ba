// The entry of the sealed module: the released game runs the race, and today's tape records it.
// `release/` is that commit's source, which build.ts unpacks.

import { HudModel } from 'release/components/hud-model';
import { numbers } from 'release/components/store';
import { BadInput } from 'release/src/circuit/bad-input';
import { compileReference } from 'release/src/race/replay/circuit-reference';
import { readReplay } from 'release/src/race/replay/file';
import { Playback } from 'release/src/race/replay/playback';
import { createNotices } from 'release/systems/hud/notices';
import { TimingMarks } from 'release/systems/hud/timing-marks';
import * as limits from 'release/systems/model/car-limits';
import { CALLOUTS } from '../../../components/hud';
import { Tape } from '../../../src/race/replay/tape';
import { writeReplay } from '../../../src/race/replay/write';
import { SHOWN } from '../../../src/race/view/race-view';

const PLAYER = 1;
const PROGRESS_TICKS = 4096;

/** The release kept the gate gap as its line. */
function leadIn(line) {
  if (line === null) return null;
  const [, who, gates = 0] = /(YOU|RIVAL) \+(\d+)/.exec(line) ?? [];
  return who === 'RIVAL' ? -gates : Number(gates);
}

/** The release had instruments for one car. These are the same, for all. */
function createInstruments(world) {
  const { cars, chassis, checkpoint, clock, controls, nitro, standings } = world;
  const hud = Object.fromEntries(Object.keys(SHOWN.hud).map((field) => [field, numbers()]));
  const marks = new TimingMarks(world);
  const lastFreeTick = numbers();
  const views = cars.map((car) => {
    const model = Object.assign(new HudModel(), { car });
    return { model, showNotices: createNotices({ ...world, hud: model }) };
  });

  function read({ model, showNotices }) {
    const { car } = model;
    const { tuning } = world;
    const place = checkpoint.place[car];
    const force = Math.abs(chassis.frontTyreForce[car]) + Math.abs(chassis.rearTyreForce[car]);
    const grip = limits.lateralGrip(world, car, limits.groundUnder(world, car).grip);
    const held = clock.tick < 0 || checkpoint.holdTicks[car] > 0;
    const straining = controls.throttle[car] > 0.5 && chassis.speed[car] < 1.5;
    if (!straining) lastFreeTick[car] = Math.max(0, clock.tick);
    showNotices();
    hud.gapSeconds[car] = (place > 1 ? marks.gap(standings[place - 2], car) : null) ?? NaN;
    hud.gateLead[car] = (car === PLAYER ? leadIn(world.hud.gateGap) : null) ?? NaN;
    hud.lastLapSeconds[car] = checkpoint.lapSeconds[car].at(-1) ?? NaN;
    hud.bestLapSeconds[car] = checkpoint.bestSplits[car].at(-1) ?? NaN;
    hud.splitSeconds[car] = model.splitSeconds ?? NaN;
    hud.callout[car] = Math.max(0, CALLOUTS.indexOf(model.callout?.kind));
    hud.wrongWay[car] = Number(checkpoint.wrongWaySeconds[car] >= tuning.race.wrongWayDelay);
    hud.stuck[car] = Number(clock.tick - lastFreeTick[car] >= 180);
    hud.nitroLocked[car] = Number(nitro.lockSeconds[car] > 0 || nitro.needsRelease[car] === 1);
    hud.motorMultiplier[car] = limits.motorMultiplier(tuning, world.damage.amount[car]);
    hud.gripMultiplier[car] = limits.gripMultiplier(tuning, world.damage.amount[car]);
    hud.topSpeed[car] = limits.topSpeed(world, car, false);
    hud.tyreLoad[car] = force / (chassis.massKg[car] * grip);
    hud.revving[car] = held && car === PLAYER ? world.command.throttle[car] : NaN;
  }

  function update() {
    marks.update();
    views.forEach(read);
  }

  update();
  return { hud, update };
}

function inputsByTick(inputs) {
  const byTick = new Map();
  for (const { tick, ...input } of inputs) {
    const named = ['command', 'recover'].includes(input.kind) ? { ...input, car: PLAYER } : input;
    byTick.set(tick, [...(byTick.get(tick) ?? []), named]);
  }
  return byTick;
}

function convert(bytes, onProgress) {
  const file = readReplay(bytes);
  const replay = file.on(compileReference('The replay', file.circuit));
  const playback = new Playback(replay);
  const { race } = playback;
  const { world } = race;
  const { hud, update } = createInstruments(world);
  const human = { rival: numbers() };
  human.rival[PLAYER] = world.cars[1] ?? 0;
  const shown = { ...world, hud, human, passes: race.record.passes };
  const tape = new Tape(shown, world.cars.length, playback.tick);
  const inputs = inputsByTick(replay.inputs);

  while (!playback.done) {
    playback.step();
    update();
    const events = world.events
      .splice(0)
      .map((it) => (it.kind === 'lap' ? { ...it, rewound: false } : it));
    tape.record(playback.tick, events, inputs.get(playback.tick - 1) ?? []);
    if (playback.tick % PROGRESS_TICKS === 0)
      onProgress(playback.tick / Math.max(1, replay.end.tick));
  }

  const { circuit, recordSplits, cars, ...setup } = replay.setup;
  const { gateGap, cars: results, ...report } = race.report();
  const [player, ...others] = cars;
  return writeReplay({
    circuit: { id: circuit.id, key: circuit.key, file: circuit.file },
    setup: { ...setup, cars: [{ ...player, seat: { rival: 1, recordSplits } }, ...others] },
    tuned: race.marked,
    report: { ...report, simulation: 1, gateLead: leadIn(gateGap), cars: results },
    footage: tape.footage(playback.tick),
  });
}

export function migrate(bytes, reply) {
  try {
    reply({ kind: 'done', file: convert(bytes, (share) => reply({ kind: 'progress', share })) });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    reply({ kind: 'refused', cause: error.message });
  }
}
