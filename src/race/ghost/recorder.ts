import { TICKS_PER_SECOND } from '../../../components/clock';
import { wrapAngle } from '../../../systems/model/trig';
import type { Race } from '../race';
import {
  GHOST_HZ,
  LONGEST_GHOST_SECONDS,
  mapTrace,
  resample,
  type Ghost,
  type PoseTrace,
} from './ghost';

/** Watches the player, and keeps their fastest lap of a race. It changes nothing in the race. */
export class GhostRecorder {
  best: Ghost | null = null;
  /** A pose for every tick since just before the lap began. */
  private ticks: PoseTrace = { x: [], y: [], heading: [] };
  private laps = 0;

  constructor(private readonly race: Race) {
    race.watchers.add(() => this.observe());
  }

  private observe(): void {
    const { world, player } = this.race;
    const { chassis, checkpoint, clock } = world;
    const lapEnded = checkpoint.completedLaps[player] > this.laps;
    if (clock.tick < 0 || (checkpoint.finished[player] && !lapEnded)) return;

    const { x, y, heading } = this.ticks;
    // A recovery sets the heading afresh, and the trace must not spin to get there.
    const lastHeading = heading.at(-1) ?? 0;
    x.push(chassis.x[player]);
    y.push(chassis.y[player]);
    heading.push(lastHeading + wrapAngle(chassis.heading[player] - lastHeading));

    if (lapEnded) this.endLap(checkpoint.lapSeconds[player][this.laps++]);
    const lapSeconds = clock.tick / TICKS_PER_SECOND - checkpoint.lapStartedAt[player];
    if (lapEnded || !(lapSeconds <= LONGEST_GHOST_SECONDS)) {
      this.ticks = mapTrace(this.ticks, (values) => values.slice(-2));
    }
  }

  private endLap(lapSeconds: number): void {
    if (lapSeconds >= (this.best?.lapSeconds ?? LONGEST_GHOST_SECONDS)) return;
    const { world, player, setup } = this.race;
    const spanTicks = this.ticks.x.length - 1;
    // The line is crossed within a tick, and the trace starts and ends exactly on it.
    const ticksSince = world.clock.tick - world.checkpoint.lapStartedAt[player] * TICKS_PER_SECOND;
    const to = 1 - ticksSince / spanTicks;
    const from = to - (lapSeconds * TICKS_PER_SECOND) / spanTicks;
    const trace = resample(this.ticks, Math.ceil(lapSeconds * GHOST_HZ), from, to);
    this.best = { lapSeconds, model: setup.cars[0].model, trace };
  }
}
