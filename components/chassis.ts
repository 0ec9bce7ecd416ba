import { flags, numbers } from './store';

/** The authority on where a car is and how it moves. SI units; x east, y north. */
export class Chassis {
  readonly x = numbers();
  readonly y = numbers();
  /** Radians anticlockwise from east. It never wraps, so it can be interpolated directly. */
  readonly heading = numbers();
  readonly velocityX = numbers();
  readonly velocityY = numbers();
  readonly yawRate = numbers();
  /** The last valid pose before this tick: for interpolation, gate crossings and recovery. */
  readonly previousX = numbers();
  readonly previousY = numbers();
  readonly previousHeading = numbers();

  readonly massKg = numbers();
  readonly accelerationFactor = numbers();
  readonly gripFactor = numbers();
  readonly topSpeedFactor = numbers();

  /** Unit vector along the heading. */
  readonly forwardX = numbers();
  readonly forwardY = numbers();
  /** Unsigned, m/s. */
  readonly speed = numbers();
  /** Along the heading, so negative in reverse. */
  readonly forwardSpeed = numbers();
  /** Radians from the heading to the direction of travel, anticlockwise; 0 at rest. */
  readonly slip = numbers();
  /** Speed at the end of the last tick, or NaN once forgotten. No hit counts without it. */
  readonly cachedSpeed = numbers();

  /** Metres along the lap, from 0 to its length. */
  readonly lapDistance = numbers();
  /** Metres left of the centre line. */
  readonly offset = numbers();
  /** Index into SURFACES of what lies under the car's centre. */
  readonly surface = flags();
  readonly offRoad = flags();

  /** Angle of the front wheels, radians anticlockwise. */
  readonly wheelAngle = numbers();
  /** 0 with full grip at the rear, 1 in a handbrake slide. */
  readonly drift = numbers();
  /** How fully the car is in a deliberate slide, from 0 to 1. */
  readonly slide = numbers();
  /** Share of the weight that has moved to the front axle; negative under acceleration. */
  readonly weightShift = numbers();
  /** Seconds for which the brake has been held at rest; reverse engages after a moment. */
  readonly reverseSeconds = numbers();
  /** Forward force after damage, and each axle's leftward force, in newtons. */
  readonly driveForce = numbers();
  readonly frontTyreForce = numbers();
  readonly rearTyreForce = numbers();
  /** To the nearest car whose wake this one is in. */
  readonly towMetres = numbers().fill(Infinity);
  /** Seconds spent in another car's wake, and the tow that it gives, from 0 to 1. */
  readonly wakeSeconds = numbers();
  readonly slipstream = numbers();

  /** Where the car was when the walls around it were last listed. */
  readonly surveyX = numbers().fill(Infinity);
  readonly surveyY = numbers();
  readonly surveyDistance = numbers();
  /** Set while the pose or velocity is not finite. */
  readonly invalid = flags();
  /** Set while the car touches no other: after a recovery until it is clear, and once finished. */
  readonly intangible = flags();
}
