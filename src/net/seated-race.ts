import type { RaceEvent } from '../../components/events';
import type { RaceInput } from '../../components/inputs';
import { isRival } from '../../systems/model/drivers';
import { readNumber, spellNumber } from '../formats/exact-numbers';
import { readCommand, sameCommand } from '../race/commands';
import { Race, type SavedRace } from '../race/race';
import type { RaceSetup } from '../race/setup';
import type { Simulation } from './rollback/simulation';
import { AWAY, commandOf, RECOVER } from './rollback/word';

/** A race whose first cars are worked by seats' words. */
export class SeatedRace implements Simulation<SavedRace, RaceEvent> {
  readonly race: Race;

  constructor(setup: RaceSetup) {
    this.race = new Race(setup);
  }

  get now(): number {
    return this.race.now;
  }

  get over(): boolean {
    return this.race.over;
  }

  /** The inputs follow from the words and the race alone, so a rollback has nothing more to undo. */
  tick(words: readonly number[]): readonly RaceEvent[] {
    const { world } = this.race;
    const inputs: RaceInput[] = [];
    for (let seat = 0; seat < words.length; seat++) {
      const car = world.cars[seat];
      if (world.checkpoint.finished[car]) continue;
      const away = (words[seat] & AWAY) !== 0;
      if (away !== isRival(world, car)) {
        inputs.push({ kind: 'hand-over', car, to: away ? 'ai' : 'person' });
      }
      if (away) continue;
      const command = commandOf(words[seat]);
      if (!sameCommand(command, readCommand(world, car))) {
        inputs.push({ kind: 'command', car, command });
      }
      if (words[seat] & RECOVER) inputs.push({ kind: 'recover', car });
    }
    return this.race.tick(inputs);
  }

  save(): SavedRace {
    return this.race.save();
  }

  restore(saved: SavedRace): void {
    this.race.restore(saved);
  }

  hash(): string {
    return this.race.report().hash;
  }

  /** The race as it stands, as text. A shared race is never tuned, so that is left out. */
  write(): string {
    return JSON.stringify({ ...this.save(), tuning: undefined }, spellNumber);
  }

  read(text: string): SavedRace {
    const { tuning, tuningChanges } = this.race.world;
    return { ...(JSON.parse(text, readNumber) as SavedRace), tuning, tuningChanges };
  }
}
