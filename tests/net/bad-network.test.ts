import { expect, test } from 'vitest';
import { percentile } from '../bench/judge';
import { Network, watchCorrections } from './support';

const STALL_SECONDS = 1;
/** What was held up has come, and been answered, this long after a stall. */
const SETTLE_SECONDS = 0.5;

test('eight people on a bad network end on one hash, and corrections are small', async () => {
  const network = new Network({ seed: 7, roundTrip: 0.15, jitter: 0.03 });
  const clients = await network.start(8, { laps: 1 });
  const moves = [];
  // Each correction counts once, by the car that it moves furthest.
  const watch = (client) =>
    watchCorrections(client.guest.race, (metres) => {
      if (network.now > (client.settledAt ?? 0)) moves.push(Math.max(...metres));
    });
  clients.forEach(watch);

  for (const client of clients) {
    await network.run(2);
    client.stalled = true;
    client.settledAt = network.now + STALL_SECONDS + SETTLE_SECONDS;
    await network.run(STALL_SECONDS);
    client.stalled = false;
  }
  network.drop(clients[3]);
  await network.run(2);
  const reloaded = network.join('', clients[3].member);
  await network.run(1, () => reloaded.guest.running?.prediction.lead > 0);
  expect(reloaded.guest.race.seat).toBe(3);
  watch(reloaded);
  await network.finish();

  const { hash, cars } = clients[0].guest.room.result;
  expect(cars.map(({ status }) => status)).toEqual(Array(8).fill('finished'));
  for (const { guest, errors } of network.clients) {
    expect(guest.race.confirmed.hash()).toBe(hash);
    expect(guest.race.repairs).toBe(0);
    expect(errors).toEqual([]);
  }
  expect(moves.length).toBeGreaterThan(2000);
  expect(percentile(moves, 99)).toBeLessThan(0.5);
});
