import { TICK_SECONDS, TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { isHuman } from '../model/drivers';
import { sampleAt } from '../model/lap-position';
import { eliminateLast } from './elimination';
import { creditGates, followDistance } from './gates';
import { countPasses } from './passes';
import { canTurnSolid, recover } from './recovery';
import { updateStandings } from './standings';

function advanceCar(world: RaceWorld, car: number): void {
  const { chassis, checkpoint, circuit, tuning } = world;
  followDistance(world, car);
  if (checkpoint.finished[car]) return;
  checkpoint.drivenMetres[car] += chassis.speed[car] * TICK_SECONDS;

  const i = sampleAt(circuit, chassis.lapDistance[car]);
  const along =
    chassis.velocityX[car] * circuit.tangentX[i] + chassis.velocityY[car] * circuit.tangentY[i];
  checkpoint.wrongWaySeconds[car] =
    along < -tuning.race.wrongWaySpeed ? checkpoint.wrongWaySeconds[car] + TICK_SECONDS : 0;
  if (chassis.offRoad[car]) checkpoint.offRoadSeconds[car] += TICK_SECONDS;

  if (checkpoint.holdTicks[car] === 0 && chassis.intangible[car] && canTurnSolid(world, car)) {
    chassis.intangible[car] = 0;
  }
  creditGates(world, car);
}

function retireStragglers(world: RaceWorld): void {
  const { checkpoint, chassis, standings, cars, clock, tuning } = world;
  const winner = standings[0];
  if (!checkpoint.finished[winner]) return;
  if (clock.tick * TICK_SECONDS < tuning.race.timeLimit * checkpoint.timeSeconds[winner]) return;
  for (const car of cars) {
    if (checkpoint.finished[car] || isHuman(world, car)) continue;
    checkpoint.retired[car] = chassis.intangible[car] = 1;
  }
}

/** Start lights, gates, laps, recoveries, standings, eliminations and passes. It advances the clock. */
export function progressSystem(world: RaceWorld): void {
  const { cars, clock, chassis, checkpoint, controls } = world;
  if (clock.tick <= 0 && clock.tick % TICKS_PER_SECOND === 0) {
    world.events.push({ kind: 'light', count: Math.abs(clock.tick) / TICKS_PER_SECOND });
  }
  if (clock.tick >= 0) {
    for (let i = 0; i < cars.length; i++) {
      const car = cars[i];
      if (checkpoint.holdTicks[car] > 0) checkpoint.holdTicks[car]--;
      if (!chassis.invalid[car] && !checkpoint.retired[car]) advanceCar(world, car);
      if (chassis.invalid[car] || controls.recover[car]) recover(world, car);
    }
  }
  updateStandings(world);
  eliminateLast(world);
  clock.tick++;
  retireStragglers(world);
  countPasses(world);
}
