import type { DriverCommand } from '../../components/command';
import type { RaceInput } from '../../components/inputs';
import { createTuning } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { setHelp } from '../model/enlist';
import { fitCar } from '../model/fitting';
import { forgetSpeed } from '../model/placement';
import { isRival } from '../model/drivers';
import { handOver } from './hand-over';

function writeCommand({ command }: RaceWorld, car: number, from: DriverCommand): void {
  command.throttle[car] = from.throttle;
  command.brake[car] = from.brake;
  command.steer[car] = from.steer;
  command.nitro[car] = Number(from.nitro);
  command.handbrake[car] = Number(from.handbrake);
}

/** The one door into a race. */
export function receive(world: RaceWorld, input: RaceInput): void {
  const { checkpoint, splits } = world;
  switch (input.kind) {
    case 'command':
      if (!isRival(world, input.car) && !checkpoint.finished[input.car]) {
        writeCommand(world, input.car, input.command);
      }
      break;
    case 'recover':
      if (world.clock.tick >= 0 && !checkpoint.finished[input.car]) {
        world.command.recover[input.car] = 1;
      }
      break;
    case 'hand-over':
      handOver(world, input.car, input.to);
      break;
    case 'help':
      setHelp(world, input.car, input.assists);
      break;
    case 'rewound':
      splits.rewound[input.car] = 1;
      splits.best[input.car] = input.bestSplits;
      break;
    case 'interrupt':
      for (const car of world.cars) forgetSpeed(world, car);
      break;
    case 'tuning':
      world.tuning = createTuning(input.changes);
      world.tuningChanges = input.changes;
      for (const car of world.cars) fitCar(world, car);
  }
}
