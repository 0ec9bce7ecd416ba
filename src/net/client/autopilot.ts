import { readCommand } from '../../race/commands';
import { Race } from '../../race/race';
import { RECOVER, wordOf } from '../rollback/word';

/** As often as a rival works its controls. */
const THINK_TICKS = 4;

/** Works a seat's controls as the AI would, by letting it drive a copy of the race for a moment. */
export function createAutopilot(race: Race, car: number): () => number {
  const copy = new Race(race.setup);
  const mind = Object.values(copy.world.rival) as Float64Array[];
  let word = 0;
  let thoughtAt = -Infinity;

  return () => {
    const since = race.now - thoughtAt;
    if (since < THINK_TICKS) return word;
    thoughtAt = race.now;
    const remembered = mind.map((field) => field[car]);
    copy.restore(race.save());
    copy.tick([{ kind: 'hand-over', car, to: 'ai' }]);
    if (since === THINK_TICKS) mind.forEach((field, i) => (field[car] = remembered[i]));
    let recover = 0;
    for (let i = 0; i < THINK_TICKS; i++) {
      copy.tick();
      if (copy.world.command.recover[car]) recover = RECOVER;
    }
    word = wordOf(readCommand(copy.world, car));
    return word | recover;
  };
}
