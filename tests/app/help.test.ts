import { expect, test, vi } from 'vitest';
import { NEUTRAL } from '../../components/command';
import { LocalRace } from '../../src/app/modes/local-race';
import { planEntry } from '../../src/app/modes/local-race/planner';
import { outingOf } from '../../src/profile/finish/from-race';
import { NEW_PROFILE } from '../../src/profile/profile';
import { quick } from '../profile/finishes';
import { walledStraight } from '../support/circuits';
import { deaf } from './support';

const circuit = walledStraight();

/** Flat out with the wheel straight, up to and into the first bend. Help is on between two times. */
function drive(from, until) {
  const saves = { profile: NEW_PROFILE, shelf: deaf(), apply: vi.fn() };
  const parts = { saves, menus: deaf(), circuits: deaf(), tuning: { changes: {} }, send: vi.fn() };
  const entry = quick({ circuit: circuit.id, race: 'practice' });
  const plan = planEntry({ options: {}, autopilot: false }, entry, circuit);
  const mode = new LocalRace(parts, { ...plan, seed: 1 });
  const { race } = mode.subject;
  while (race.now < 20 * 120) {
    const on = race.now >= from * 120 && race.now < until * 120;
    const settings = { ...NEW_PROFILE.settings, autoBrake: on, steeringHelp: on };
    saves.profile = { ...NEW_PROFILE, settings };
    mode.advance(0.1, { command: { ...NEUTRAL, throttle: 1 }, rewinding: false });
  }
  return { crashed: race.world.damage.hits[1] > 0, assisted: outingOf(race, 1).assisted };
}

test('help that is switched on in mid-race works at once', () => {
  expect(drive(99, 99)).toEqual({ crashed: true, assisted: false });
  expect(drive(2, 99)).toEqual({ crashed: false, assisted: true });
});

test('help that is switched off stops at once, and the record still says that it was used', () => {
  expect(drive(2, 4)).toEqual({ crashed: true, assisted: true });
});
