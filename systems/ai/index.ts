import type { RaceWorld } from '../../components/world';
import { isRival } from '../model/drivers';
import { enlistRival } from '../model/enlist';
import { Corridor, help } from './assists';
import { Course, RACING_LANE } from './course';
import { defend } from './defence';
import { keepDistance } from './following';
import { giveWay, lift } from './giving-way';
import { LaneChoice } from './lane-choice';
import { DRIVE_TICKS, INTENT, paceOf, PLAN_TICKS, slides } from './mind';
import { blunder } from './mistakes';
import { steerClear } from './passing';
import { gripShare, workPedals } from './pedals';
import { backOut, startAfresh, watchProgress } from './rejoin';
import { leaveRoom } from './room';
import { workSlide } from './sliding';
import { resetPath, steer, Tracking } from './steering';
import { Traffic } from './traffic';

/** Writes a Command for every rival, and changes nothing else but its mind. It takes finishers over. */
export function createAiSystem(world: RaceWorld, seed: number): () => void {
  const { assists, cars, chassis, checkpoint, clock, command, rival } = world;
  const traffic = new Traffic(world);
  const laneChoice = new LaneChoice(world);
  const tracking = new Tracking();
  const corridor = new Corridor();
  let course = new Course(world.circuit, world.tuning, world.entrants);

  function wait(car: number): void {
    // On first need this derives the car's speeds, which takes too long for the tick of GO.
    course.suit(car, gripShare(world, car), paceOf(world, car), slides(world, car));
    resetPath(world, course, car);
    startAfresh(world, car);
    command.throttle[car] = 1;
    command.brake[car] = command.steer[car] = command.nitro[car] = command.handbrake[car] = 0;
  }

  /** `wide` is the lane that a mistake has taken the rival into. */
  function plan(car: number, wide: number): void {
    traffic.survey(car);
    const agreed = giveWay(world, traffic, car);
    const preferred = agreed ? RACING_LANE : wide || defend(world, course, traffic, car);
    laneChoice.choose(course, traffic, car, preferred, agreed);
    if (rival.intent[car] === INTENT.race) {
      if (rival.mistakeSeconds[car] > 0) rival.intent[car] = INTENT.mistake;
      else if (rival.defenceSeconds[car] > 0) rival.intent[car] = INTENT.defend;
    }
    steerClear(world, course, traffic, car);
    leaveRoom(world, traffic, car);
    keepDistance(world, course, traffic, car);
    lift(world, car);
  }

  function drive(car: number): void {
    steer(world, course, car, tracking);
    if (slides(world, car) || chassis.slide[car] > 0) workSlide(world, course, car, tracking);
    else command.handbrake[car] = 0;
    workPedals(world, course, car, tracking);
    backOut(world, car, tracking);
    watchProgress(world, car);
  }

  return () => {
    if (course.tuning !== world.tuning)
      course = new Course(world.circuit, world.tuning, world.entrants);
    // The rivals take turns, so that every tick costs about the same.
    for (let i = clock.tick & (DRIVE_TICKS - 1); i < cars.length; i += DRIVE_TICKS) {
      const car = cars[i];
      if (checkpoint.finished[car] && !isRival(world, car)) enlistRival(world, car, 'easy', car);
      if (chassis.invalid[car]) continue;
      if (!isRival(world, car)) {
        if (assists.brake[car] | assists.steer[car]) help(world, course, car, corridor);
        continue;
      }
      if (clock.tick < 0 || checkpoint.holdTicks[car] > 0) {
        wait(car);
        continue;
      }
      const planning = (clock.tick - i) % PLAN_TICKS === 0;
      // A mistake changes the pace, and so comes first.
      const wide = planning ? blunder(world, course, car, seed) : RACING_LANE;
      course.suit(car, gripShare(world, car), paceOf(world, car), slides(world, car));
      if (planning) plan(car, wide);
      drive(car);
    }
  };
}
