import { quantise } from '../../src/race/commands';
import { Race } from '../../src/race/race';
import { Viewpoint } from '../../src/race/view/viewpoint';

/** A race whose first car a test can work between ticks. What it asks for enters on the next. */
export class DrivenRace extends Race {
  player = this.world.cars[0];
  pending = [];

  drive(command) {
    this.pending.push({ kind: 'command', car: this.player, command: quantise(command) });
  }

  recover() {
    this.pending.push({ kind: 'recover', car: this.player });
  }

  tick(inputs = []) {
    return super.tick([...this.pending.splice(0), ...inputs]);
  }
}

/** What a car's instruments read now. */
export const hudOf = (world, car = world.cars[0]) => new Viewpoint(world, car).hud;
