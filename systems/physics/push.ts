/** Accelerations in the car's own frame: m/s², and rad/s² anticlockwise. */
export interface Push {
  forward: number;
  leftward: number;
  yaw: number;
}
