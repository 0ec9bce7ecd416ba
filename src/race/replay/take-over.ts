import { addComponent, removeComponent } from 'bitecs';
import type { Assist } from '../../../components/assists';
import { leaveWheel, takeWheel } from '../../../systems/input/hand-over';
import { isRival } from '../../../systems/model/drivers';
import { setHelp } from '../../../systems/model/enlist';
import type { CompiledCircuit } from '../../circuit/compile';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { Race, type SavedRace } from '../race';
import type { CarSetup, RaceSetup } from '../setup';
import { Playback } from './playback';
import type { Recording } from './recording';
import { rerunTo } from './rerun';

/** A moment of a race, from which a person drives one car and the AI every other. */
export interface Handover {
  setup: RaceSetup;
  saved: SavedRace;
  car: number;
}

export interface Moment {
  tick: number;
  car: number;
  /** The help that the viewer drives with. */
  assists: readonly Assist[];
}

/** Who takes a person's car when the viewer has chosen another. */
const STAND_IN = { kind: 'ai', difficulty: 'normal', character: 1 } as const;
/** A recording keeps a position to a few centimetres. */
const SAME_PLACE_METRES = 0.5;

function handOver(rerun: Race, { car, assists }: Moment): Handover {
  const cars = rerun.setup.cars.map((it, i): CarSetup => {
    if (rerun.world.cars[i] === car) return { ...it, driver: { kind: 'human' } };
    return { ...it, seat: undefined, driver: it.driver.kind === 'human' ? STAND_IN : it.driver };
  });
  const setup = { ...rerun.setup, cars };
  const race = new Race(setup);
  const { world } = race;
  race.restore(rerun.save());
  world.cars.forEach((other, i) => {
    removeComponent(world, other, world.human);
    if (cars[i].driver !== STAND_IN || isRival(world, other)) return;
    takeWheel(world, other, STAND_IN.difficulty, STAND_IN.character);
    setHelp(world, other, []);
  });
  leaveWheel(world, car);
  addComponent(world, car, world.human);
  setHelp(world, car, assists);
  return { setup, saved: race.save(), car };
}

/**
 * Runs a recorded race again up to a moment, yielding the share that is done. Throws BadInput where
 * that cannot be done, or the car's race was over by then.
 */
export function* takeOver(
  recording: Recording,
  circuit: CompiledCircuit,
  moment: Moment,
): Generator<number, Handover> {
  const seen = new Playback(recording, circuit);
  seen.show(moment.tick);
  if (seen.world.checkpoint.finished[moment.car]) throw new BadInput(message('takeOver.finished'));
  const race = yield* rerunTo(recording, circuit, moment.tick);
  const { chassis, checkpoint, cars } = race.world;
  const astray = (car: number): boolean =>
    (['x', 'y'] as const).some(
      (axis) => Math.abs(chassis[axis][car] - seen.world.chassis[axis][car]) > SAME_PLACE_METRES,
    );
  if (cars.some(astray)) throw new BadInput(message('replay.goesAnotherWay'));
  if (checkpoint.retired[moment.car]) throw new BadInput(message('takeOver.finished'));
  return handOver(race, moment);
}
