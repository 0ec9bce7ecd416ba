import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { writeJson } from '../../../src/net/wire';
import { Builder } from '../../../src/server/rooms/build/builder';
import { BUILD } from '../../../src/server/rooms/limits';

// A process that never finishes, and ends on its signal as a real one does.
const fork = vi.fn((_, { signal }) => {
  const child = Object.assign(new EventEmitter(), { send() {}, kill() {} });
  signal.addEventListener('abort', () => child.emit('error', signal.reason));
  return child;
});

test('only so many circuits wait to be built, and one that is given up makes way', async () => {
  const { build } = new Builder('', fork);
  const ask = () => {
    const wish = new AbortController();
    return { wish, end: build(writeJson('circuit', {}), wish.signal).catch((error) => error) };
  };
  const asked = Array.from({ length: BUILD.atOnce + BUILD.mostWaiting }, ask);
  expect(await ask().end).toRefuse('busy');

  for (const { wish } of asked) wish.abort();
  for (const { end } of asked) expect((await end).name).toBe('AbortError');
  const { wish } = ask();
  expect(fork).toHaveBeenCalledTimes(BUILD.atOnce);
  await vi.waitFor(() => expect(fork).toHaveBeenCalledTimes(BUILD.atOnce + 1), 10_000);
  expect(fork.mock.lastCall[1].signal).toBe(wish.signal);
});
