// Prints the sizes of replays and challenge links that docs/replays.md gives.

import { BUILT_IN_IDS, compileBuiltIn } from '../../src/circuit/built-in';
import { drawRivals, formGrid, PLAYER_PAINT, stockEntrant } from '../../src/race/field';
import { challengeLink } from '../../src/race/ghost/link';
import { GhostRecorder } from '../../src/race/ghost/recorder';
import { readCommand } from '../../src/race/inputs';
import { Race } from '../../src/race/race';
import { writeReplay } from '../../src/race/replay/file';
import { replayOf, watchWaymarks } from '../../src/race/replay/recorder';
import { runToEnd } from '../../src/race/run';
import { randomAt } from '../../systems/model/random';
import { createNewcomer } from '../support/newcomer';

const MOST_REPLAY_BYTES = 50_000;
const MOST_LINK_CHARACTERS = 4000;
/** The share of its travel by which every axis shakes, on every tick. */
const TREMBLE = 0.1;

/** Three laps by the newcomer against seven rivals. */
function record(circuit, tremble) {
  const player = stockEntrant('You', 'starter', PLAYER_PAINT, { kind: 'human' });
  const cars = formGrid(circuit, player, drawRivals(1, 7, 'normal'));
  const race = new Race({ circuit, kind: 'race', laps: 3, seed: 1, cars });
  const waymarks = watchWaymarks(race);
  const ghosts = new GhostRecorder(race);
  const drive = race.drive.bind(race);
  let draws = 0;
  const shake = (value) => value * (1 - tremble) + tremble * randomAt(1, draws++);
  let keys = readCommand(race.world, race.player);
  race.drive = (command) => (keys = command);
  const press = createNewcomer(race);
  runToEnd(race, () => {
    press();
    drive({
      ...keys,
      throttle: shake(keys.throttle),
      brake: shake(keys.brake),
      steer: shake(keys.steer) - tremble / 2,
    });
  });
  return { bytes: writeReplay(replayOf(race, waymarks)).length, ghost: ghosts.best };
}

export function run() {
  const rows = BUILT_IN_IDS.map(compileBuiltIn).map((circuit) => {
    const { bytes, ghost } = record(circuit, 0);
    return {
      circuit: circuit.id,
      keyBytes: bytes,
      analogueBytes: record(circuit, TREMBLE).bytes,
      linkCharacters: challengeLink('https://example.org/late-apex/', ghost, circuit).length,
    };
  });
  console.table(rows);
  console.log(`Targets: under ${MOST_REPLAY_BYTES} bytes, and ${MOST_LINK_CHARACTERS} characters.`);
  return rows.every(
    (row) => row.analogueBytes < MOST_REPLAY_BYTES && row.linkCharacters < MOST_LINK_CHARACTERS,
  );
}
