import { numbers } from './store';

/** A model's figures as tuned, beyond those in the chassis. See components/tuning/cars.ts. */
export class Spec {
  readonly braking = numbers();
  readonly looseGrip = numbers();
  readonly wetGrip = numbers();
  readonly nitroTank = numbers();
  readonly balance = numbers();
  /** How quickly the steering and the nose answer, against the starter car's. */
  readonly agility = numbers();
  /** 1 with the drive shared evenly, and 0 with it all on one axle. */
  readonly allWheelDrive = numbers();
  /** 1 with the drive all at the rear, and 0 with half of it or less there. */
  readonly rearDrive = numbers();
}
