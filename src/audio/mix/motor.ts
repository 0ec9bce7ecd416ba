import { TICK_SECONDS } from '../../../components/clock';
import { randomAt } from '../../../systems/model/random';
import { clamp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { ENGINES } from '../engines';
import type { EngineLayer, EngineSound } from '../sounds';
import { Gearbox, type Drive } from './gearbox';

/** How much faster than the road the wheels turn in a drift under power. */
const WHEELSPIN = 0.12;
const BLIP_SECONDS = 0.3;

/** One car's engine, as the race drives it. */
export class Motor {
  readonly gearbox: Gearbox;
  readonly sounds: Readonly<Record<EngineLayer, EngineSound>>;
  private readonly drive: Drive = { throttle: 0, wheelSpeed: 0, inGear: false };

  constructor(
    private readonly race: RaceView,
    readonly car: number,
  ) {
    const { model } = race.entrants[car];
    this.gearbox = new Gearbox(ENGINES[model].gears);
    this.sounds = { idle: `${model}-idle`, coast: `${model}-coast`, pull: `${model}-pull` };
  }

  catchUp(): void {
    this.gearbox.catchUp(this.read());
  }

  step(seconds: number): void {
    this.gearbox.step(this.read(), seconds);
  }

  private read(): Drive {
    const { race, car, drive } = this;
    const { chassis, controls } = race;
    drive.inGear = race.clock.tick >= 0 && race.checkpoint.holdTicks[car] === 0;
    // In reverse the brake is the throttle.
    const pedal = chassis.forwardSpeed[car] < -0.5 ? controls.brake : controls.throttle;
    drive.throttle = clamp(drive.inGear ? pedal[car] : this.throttleAtRest(), 0, 1) || 0;
    const spin = 1 + WHEELSPIN * chassis.drift[car] * drive.throttle;
    drive.wheelSpeed = (chassis.speed[car] * spin) / race.hud.topSpeed[car] || 0;
    return drive;
  }

  /** A held car's controls are zero, so a person is heard by their command. Rivals blip. */
  private throttleAtRest(): number {
    const { race, car } = this;
    if (!Number.isNaN(race.hud.revving[car])) return race.hud.revving[car];
    const secondsToGo = -race.clock.tick * TICK_SECONDS;
    if (secondsToGo < 0) return 0;
    if (secondsToGo < 0.8) return 0.55 + 0.2 * randomAt(car, 0);
    const blip = Math.floor(secondsToGo / BLIP_SECONDS + randomAt(car, 1));
    return randomAt(car, blip) < 0.4 ? 0.8 : 0;
  }
}
