import { numbers } from './store';

/** A model's figures as tuned, beyond those in the chassis. See components/tuning/cars.ts. */
export class Build {
  readonly braking = numbers();
  readonly looseGrip = numbers();
  readonly wetGrip = numbers();
  readonly nitroTank = numbers();
  readonly frontDrive = numbers();
  readonly balance = numbers();
}
