import { addComponent } from 'bitecs';
import { MAX_LAPS } from '../../components/checkpoint';
import type { Circuit, Pose } from '../../components/circuit';
import { MAX_CARS } from '../../components/store';
import { createRaceWorld, type RaceWorld } from '../../components/world';
import { enlistRival, setHelp } from '../../systems/model/enlist';
import { fitCar } from '../../systems/model/fitting';
import { locate, poseAt, valueAt } from '../../systems/model/lap-position';
import { placeCar } from '../../systems/model/placement';
import { clamp } from '../../systems/model/scalar';
import { forecast, updateWeather } from '../../systems/model/weather';
import { updateStandings } from '../../systems/progress/standings';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import type { CarSetup, RaceSetup, Seat } from './setup';

const RUN_UP_METRES = 180;

function runUpPose(circuit: Circuit): Pose {
  const distance = -Math.min(RUN_UP_METRES, circuit.lengthMetres / 4);
  return poseAt(circuit, distance, valueAt(circuit, circuit.lines.racing.offset, distance) / 2);
}

function startingPose({ circuit, kind }: RaceSetup, { pose, gridSlot }: CarSetup): Pose {
  if (pose) return pose;
  if (kind !== 'race') return runUpPose(circuit);
  if (gridSlot > circuit.grid.length) {
    throw new BadInput(
      message('race.gridFull', { circuit: circuit.name, most: circuit.grid.length }),
    );
  }
  return circuit.grid[gridSlot - 1];
}

function seatPerson(world: RaceWorld, car: number, { rival, recordSplits }: Seat): void {
  addComponent(world, car, world.human);
  if (rival !== undefined) world.human.rival[car] = world.cars[rival] ?? 0;
  if (recordSplits?.length === world.circuit.gates.length) world.splits.best[car] = recordSplits;
}

function addCar(world: RaceWorld, car: number, setup: RaceSetup, entry: CarSetup): void {
  const { checkpoint, circuit, tuning } = world;
  const pose = startingPose(setup, entry);
  const position = locate(circuit, pose);
  placeCar(world, car, pose, position, entry.speed);
  fitCar(world, car);
  setHelp(world, car, entry.assists ?? []);
  world.damage.amount[car] = clamp(entry.damage ?? 0, 0, tuning.damage.cap);

  // A car put down past the first gate has most of a lap to go before it is credited with it.
  const behindLine = !entry.pose || position.distance > circuit.gates[0].distance;
  checkpoint.raceDistance[car] = position.distance - (behindLine ? circuit.lengthMetres : 0);
  checkpoint.gatesPerLap[car] = circuit.gates.length;
  checkpoint.raceLaps[car] = { race: setup.laps, 'time-attack': 1, practice: Infinity }[setup.kind];
  checkpoint.gridSlot[car] = entry.gridSlot;
  checkpoint.startedAt[car] = checkpoint.lapStartedAt[car] = setup.kind === 'race' ? 0 : NaN;
  world.elimination.applies[car] = Number(setup.elimination === true);

  const { driver } = entry;
  if (driver.kind === 'ai') enlistRival(world, car, driver.difficulty, driver.character);
  if (driver.kind === 'human' || entry.seat) seatPerson(world, car, entry.seat ?? {});
}

/** A new world, with every car where the setup puts it. */
export function populateWorld(setup: RaceSetup): RaceWorld {
  const { circuit, cars, laps } = setup;
  if (cars.length < 1 || cars.length > MAX_CARS) {
    throw new BadInput(message('race.carsOutOfRange', { most: MAX_CARS, found: cars.length }));
  }
  if (!Number.isInteger(laps) || laps < 1 || laps > MAX_LAPS) {
    throw new BadInput(message('race.lapsOutOfRange', { most: MAX_LAPS, found: laps }));
  }
  const world = createRaceWorld(circuit, cars, setup.tuning);
  cars.forEach((entry, i) => addCar(world, world.cars[i], setup, entry));
  const metres = circuit.lengthMetres * (setup.kind === 'race' ? laps : 1);
  world.conditions.rainFrom.fill(
    forecast(setup.weather ?? 'dry', setup.seed, metres, world.tuning),
  );
  updateWeather(world);
  updateStandings(world);
  return world;
}
