import { expect, test, vi } from 'vitest';
import { Game } from '../../src/app/game';
import { Intents } from '../../src/app/intents';
import { openSharedCircuit } from '../../src/app/modes/shared-circuit';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { quick } from '../profile/finishes';
import { deaf } from './support';

vi.mock('../../src/app/frame-loop');
vi.mock('../../src/platform/wake-lock');
vi.mock('../../src/app/startup/failure');

test("a shared circuit's page starts races on that circuit, and on no other", async () => {
  const circuit = compileBuiltIn('proving-ground');
  const [game, send] = [deaf(), vi.fn()];
  const parts = { game, send, address: { options: {} }, circuits: { load: async () => circuit } };
  await openSharedCircuit(parts, '#circuit=proving-ground');
  const [[mode]] = game.open.mock.calls;
  const daily = { kind: 'daily', day: '2026-03-01', weather: 'dry' };
  expect(mode.handle({ kind: 'start', entry: daily })).toBe(false);
  expect(send).not.toHaveBeenCalled();
  expect(mode.handle({ kind: 'start', entry: quick({ circuit: circuit.id }) })).toBe(true);
  expect(send.mock.calls[0][0].plan.circuit).toBe(circuit);
});

test('a link to a daily race leaves every mode that is open', () => {
  const [base, ...others] = [0, 1, 2, 3].map(() => ({
    status: {},
    handle: () => false,
    leave: vi.fn(),
  }));
  const parts = { menus: deaf(), devices: deaf(), audio: deaf() };
  const game = new Game(parts, base);
  for (const mode of others) game.push(mode);
  const intents = new Intents();
  intents.connect({ ...parts, game });
  intents.send({ kind: 'open-daily-link', fragment: '#daily=2026-03-01' });
  expect(game.mode).toBe(base);
  for (const { leave } of others) expect(leave).toHaveBeenCalledOnce();
  expect(parts.menus.openDay).toHaveBeenCalledOnce();
});
