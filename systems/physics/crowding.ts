import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import type { Chassis } from '../../components/chassis';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { CAR_RADIUS_METRES } from './car-body';

/** More than any force moves a corner of a car in a tick. */
const SLACK_METRES = 0.1;

/** Whether the other car stays clear of the band along this one's length, or of that across it. */
function staysClear(chassis: Chassis, car: number, other: number, travel: number): boolean {
  const { x, y, forwardX, forwardY, yawRate } = chassis;
  const dx = x[other] - x[car];
  const dy = y[other] - y[car];
  const cosine = Math.abs(forwardX[car] * forwardX[other] + forwardY[car] * forwardY[other]);
  const sine = Math.abs(forwardX[car] * forwardY[other] - forwardY[car] * forwardX[other]);
  const swing = (Math.abs(yawRate[car]) + Math.abs(yawRate[other])) * CAR_RADIUS_METRES;
  const margin = travel + swing * TICK_SECONDS + SLACK_METRES;
  const long = (CAR_LENGTH_METRES * (1 + cosine) + CAR_WIDTH_METRES * sine) / 2;
  const wide = (CAR_WIDTH_METRES * (1 + cosine) + CAR_LENGTH_METRES * sine) / 2;
  return (
    Math.abs(dy * forwardX[car] - dx * forwardY[car]) > wide + margin ||
    Math.abs(dx * forwardX[car] + dy * forwardY[car]) > long + margin
  );
}

/** Flags each car that could touch another during this tick. */
export function findCrowded({ chassis, cars }: RaceWorld, crowded: Uint8Array): void {
  const { x, y, speed, velocityX, velocityY } = chassis;
  let fastest = 0;
  for (let i = 0; i < cars.length; i++) {
    crowded[cars[i]] = 0;
    if (speed[cars[i]] > fastest) fastest = speed[cars[i]];
  }
  const reach = 2 * CAR_RADIUS_METRES + (2 * fastest + 1) * TICK_SECONDS;
  for (let i = 1; i < cars.length; i++) {
    const car = cars[i];
    const carX = x[car];
    const carY = y[car];
    for (let j = 0; j < i; j++) {
      const other = cars[j];
      const dx = x[other] - carX;
      const dy = y[other] - carY;
      if (!(dx * dx + dy * dy < reach * reach)) continue;
      const closing =
        Math.abs(velocityX[other] - velocityX[car]) + Math.abs(velocityY[other] - velocityY[car]);
      if (!staysClear(chassis, car, other, closing * TICK_SECONDS)) {
        crowded[car] = crowded[other] = 1;
      }
    }
  }
}
