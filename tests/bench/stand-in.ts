// Has the newcomer drive in the browser, by keys. A race is a function of its seed and its inputs, so
// the keys are worked out beforehand in Node, and the page spends nothing on choosing them.

import { TICKS_PER_SECOND } from '../../components/clock';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { setupFor } from '../../src/profile/enter';
import { NEW_PROFILE } from '../../src/profile/profile';
import { readCommand } from '../../src/race/commands';
import { Race } from '../../src/race/race';
import { SEED, snapshot, waitUntil } from '../e2e/support/game';
import { keysFor } from '../e2e/support/keys';
import { createNewcomer } from '../support/newcomer';

export const FPS = 60;

/** Runs a new profile's quick race, and notes the keys and the place in each frame to the finish. */
export function rehearse(choices, seed = SEED) {
  const entry = { ...NEW_PROFILE.quick, ...choices };
  const race = new Race(setupFor(NEW_PROFILE, entry, compileBuiltIn(entry.circuit), seed));
  const { world } = race;
  const [player] = world.cars;
  const drive = createNewcomer(race);
  const keys = [];
  const places = [];
  while (!world.checkpoint.finished[player]) {
    const racing = world.clock.tick >= 0;
    const place = world.checkpoint.place[player];
    race.tick(drive());
    const { steer, throttle, brake } = readCommand(world, player);
    keys.push(keysFor({ steer, pedal: throttle ? 'gas' : brake ? 'brake' : null }));
    if (racing) places.push(place);
    for (let i = 1; i < TICKS_PER_SECOND / FPS; i++) race.tick();
  }
  return { keys, places, timeSeconds: world.checkpoint.timeSeconds[player] };
}

/** An init script. It gives the page a way to hold keys. */
export function seatStandIn() {
  let held = [];
  const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code }));
  window.holdKeys = (keys = []) => {
    for (const code of held) if (!keys.includes(code)) send('keyup', code);
    for (const code of keys) if (!held.includes(code)) send('keydown', code);
    held = keys;
  };
}

/** Waits for a race that was asked for, and runs its first frame, in which no time passes. */
export async function takeTheGrid(page) {
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
  await page.evaluate(() => window.pumpFrames(1));
}

export async function checkFinish(page, { timeSeconds }) {
  const [player] = (await snapshot(page)).cars;
  if (Math.abs(player.timeSeconds - timeSeconds) > 0.001) {
    throw new Error(`The race took ${player.timeSeconds} s, and its rehearsal ${timeSeconds} s.`);
  }
}
