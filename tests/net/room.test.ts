import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../components/clock';
import { NEUTRAL } from '../../components/command';
import { createAutopilot } from '../../src/net/client/autopilot';
import { AWAY, wordOf } from '../../src/net/rollback/word';
import { writeJson } from '../../src/net/wire';
import { createAllowance } from '../../src/server/rooms/allowance';
import { HIDDEN_HOST_SECONDS, IDLE_SECONDS, START_RATE } from '../../src/server/rooms/limits';
import { isRival } from '../../systems/model/drivers';
import { stadium } from '../support/circuits';
import { driver, namesIn } from '../support/rooms/player';
import { Network } from './support';

const hold = (command) => () => wordOf({ ...NEUTRAL, ...command });
const oval = stadium({ straight: 60, radius: 25, width: 14 });

/** A room on a short circuit of the host's own. */
async function onOval(people, settings = {}) {
  const network = new Network();
  const clients = Array.from({ length: people }, (_, i) => network.join(`Driver ${i + 1}`));
  const [{ guest }] = clients;
  guest.ask({ kind: 'settings', settings: { laps: 1, cars: people, ...settings } });
  guest.chooseCircuit({ file: oval.file });
  guest.ask({ kind: 'start' });
  await network.run(10, () => guest.running?.confirmed.now >= 0);
  return { network, clients };
}

test.each([0.02, 0.15, 1])(
  'a car answers within two ticks at a round trip of %s s',
  async (roundTrip) => {
    const network = new Network({ roundTrip });
    const [client] = await network.start(1);
    const { race } = client.guest.race.predicted;
    let brake = 0;
    client.wish = () => wordOf({ ...NEUTRAL, brake });
    await network.run(0.5);
    const pressedAt = race.now;
    brake = 1;
    await network.run(1, () => race.world.controls.brake[1] === 1);
    // A frame at 60 Hz is two ticks.
    expect(race.now - pressedAt).toBeLessThanOrEqual(3);
    await network.run(2, () => network.world.controls.brake[1] === 1);
    expect(network.world.clock.tick - pressedAt).toBeLessThanOrEqual(2 + 4);
  },
);

test('a seat drives only its own car, and a latecomer none until the next race', async () => {
  const { network, clients } = await onOval(2);
  const late = network.join('Late');
  [clients[0].wish, clients[1].wish] = [hold({}), hold({ steer: 1 })];
  await network.run(1, () => late.guest.running?.started);
  late.guest.race['note'](wordOf({ ...NEUTRAL, steer: -1 }));
  await network.run(1);
  expect([...network.world.command.steer.subarray(1, 3)]).toEqual([0, 1]);
  expect(late.guest.race.seat).toBe(-1);

  clients[0].guest.ask({ kind: 'call-time' });
  await network.run(1, () => clients[0].guest.room.race === null);
  clients[0].guest.ask({ kind: 'start' });
  await network.run(1, () => late.guest.running?.seat === 2);
});

test('the AI drives for someone who pauses, hides the page or drops out, until they return', async () => {
  const network = new Network();
  const [paused, hidden, dropped, present] = await network.start(4);
  const driven = () => network.world.cars.map((car) => isRival(network.world, car));
  expect(driven()).toEqual([false, false, false, false]);
  paused.wish = () => AWAY;
  hidden.hidden = true;
  network.drop(dropped);
  await network.run(3);
  expect(driven()).toEqual([true, true, true, false]);
  expect(Math.min(...network.world.chassis.speed.subarray(1, 4))).toBeGreaterThan(5);
  expect(present.guest.race.predicted.now).toBeGreaterThan(3 * TICKS_PER_SECOND);

  paused.wish = null;
  hidden.hidden = false;
  network.join('', dropped.member);
  await network.run(1.5);
  expect(driven()).toEqual([false, false, false, false]);
});

test('people hit each other for real, and a correction never shows as a jump', async () => {
  const network = new Network();
  const [ahead, , behind] = await network.start(3);
  const { predicted, smoothing } = behind.guest.race;
  const { chassis } = predicted.race.world;
  ahead.wish = () => wordOf({ ...NEUTRAL, throttle: Number(network.now % 1 < 0.2) });
  behind.wish = hold({ throttle: 1 });
  await network.run(3);
  const knocked = ({ kind, contact }) => kind === 'contact' && contact.car + contact.other === 4;
  expect(ahead.events.some(knocked) && behind.events.some(knocked)).toBe(true);

  smoothing.pass(0);
  const shown = smoothing.view.chassis.x[1];
  smoothing.absorb(() => (chassis.x[1] += 2));
  smoothing.pass(0);
  expect(smoothing.view.chassis.x[1]).toBeCloseTo(shown);
  smoothing.pass(1);
  expect(smoothing.view.chassis.x[1]).toBeCloseTo(chassis.x[1], 3);
});

test("a client whose hash differs is restored, and ends on the server's", async () => {
  const { network, clients } = await onOval(2);
  const { race } = clients[1].guest;
  race.confirmed.race.world.chassis.x[1] += 1;
  await network.finish();
  expect(race.repairs).toBe(1);
  expect(race.confirmed.hash()).toBe(clients[0].guest.room.result.hash);
  const heard = (kind) => clients[0].events.filter((it) => it.kind === kind && it.car !== 2);
  expect([heard('light').length, heard('finish').length]).toEqual([4, 1]);
});

test('time is called on a parked car, points add up, and the leader starts last', async () => {
  const { network, clients } = await onOval(2, { cars: 3, weather: 'rain', model: 'tourer' });
  const [first, parked] = clients;
  first.wish = createAutopilot(first.guest.race.predicted.race, 1);
  parked.wish = hold({});
  await network.finish();
  const { result, table } = parked.guest.room;
  expect(result.cars.map(({ status }) => status)).toEqual(['finished', 'finished', 'not-finished']);
  expect(table.map(({ points }) => points)).toEqual([10, 8, 6]);

  first.wish = parked.wish = null;
  first.guest.ask({ kind: 'start' });
  await network.run(1, () => parked.guest.running);
  const { setup } = parked.guest.race.card;
  expect(setup.cars.map(({ gridSlot }) => gridSlot)).toEqual([3, 2, 1]);
  expect(setup).toMatchObject({ weather: 'rain', cars: Array(3).fill({ model: 'tourer' }) });
  await network.finish();
  expect(parked.guest.room.table.reduce((sum, { points }) => sum + points, 0)).toBe(48);
  expect(parked.guest.room.table).toHaveLength(3);
});

test('only the host sets up and starts, and the next to have come takes over', async () => {
  const network = new Network();
  const [host, other] = [network.join('A'), network.join('B')];
  const attempt = async () => {
    other.guest.ask({ kind: 'settings', settings: { laps: 9 } });
    other.guest.chooseCircuit({ id: 'willow-park' });
    other.guest.ask({ kind: 'start' });
    await network.run(0.5);
    const { room, circuit } = other.guest;
    return [room.settings.laps, circuit.id, room.race];
  };
  expect(await attempt()).toEqual([3, 'proving-ground', null]);
  network.drop(host);
  expect(await attempt()).toEqual([9, 'willow-park', 1]);
});

test('a circuit that makes no road is refused with its cause, and starts nothing', async () => {
  const network = new Network();
  const { guest, errors } = network.join('A');
  guest.chooseCircuit({ file: { ...oval.file, points: [] } });
  guest.ask({ kind: 'start' });
  await network.run(0.5);
  expect(errors[0]).toRefuse('points');
  expect(guest.room).toMatchObject({ race: null, building: false });
  const huge = { ...oval.file, points: Array(50_000).fill(oval.file.points[3]) };
  expect(() => guest.chooseCircuit({ file: huge })).toRefuse('too many points');
});

test('a room seats eight, each with a name and a paint of their own', async () => {
  const network = new Network();
  const asked = ['Ana', 'ana', ' \u202eBo\n\0b ', '', 'You', '🏁'.repeat(30), '<i>', 'Ana'];
  const [first] = asked.map((name) => network.join(name));
  expect(network.join('Ninth').member).toBeNull();
  await network.run(0.3);
  expect(namesIn(first)).toEqual([
    'Ana',
    'ana 2',
    'Bo b',
    '1',
    'You 2',
    '🏁'.repeat(20),
    '<i>',
    'Ana 3',
  ]);
  expect(new Set(first.guest.room.people.map(({ paint }) => paint)).size).toBe(8);
});

test('a message that the game would not send is refused', () => {
  const { session } = new Network();
  const member = session.join(driver('A'), () => {});
  const requests = [
    null,
    { kind: 'settings', settings: { laps: 101 } },
    { kind: 'settings', settings: { tuning: {} } },
    { kind: 'driver', driver: { ...driver('A'), paint: 'url(x)' } },
    { kind: 'start', padding: 'x'.repeat(2000) },
  ].map((it) => writeJson('request', it));
  for (const bytes of [
    ...requests,
    writeJson('notice', {}),
    Uint8Array.of(),
    Uint8Array.of(1, 2),
  ]) {
    expect(session.receive(member, bytes)).toBe(false);
  }
});

test('a room is idle only after half an hour without a request', async () => {
  const network = new Network();
  const { guest } = network.join('A');
  network.now = network.nextStep = IDLE_SECONDS - 1;
  guest.ask({ kind: 'clear-points' });
  await network.run(2);
  expect(network.session.idle).toBe(false);
  network.now += IDLE_SECONDS;
  expect(network.session.idle).toBe(true);
});

test('a circuit that is no longer wanted is given up, and holds no start back', async () => {
  const network = new Network();
  const { guest, errors } = network.join('A');
  const { parts } = network.session;
  const { build } = parts;
  const signals = [];
  parts.build = (bytes, signal) => {
    if (signals.push(signal) === 2) return build(bytes);
    return new Promise((_, reject) => signal.addEventListener('abort', reject));
  };
  guest.chooseCircuit({ file: oval.file });
  guest.chooseCircuit({ id: 'proving-ground' });
  guest.ask({ kind: 'start' });
  await network.run(1, () => guest.running);
  expect([signals[0].aborted, errors]).toEqual([true, []]);

  guest.ask({ kind: 'call-time' });
  await network.run(1, () => !guest.running);
  guest.chooseCircuit({ file: oval.file });
  await network.run(1, () => signals[2]);
  network.session.close();
  expect(signals[2].aborted).toBe(true);
});

test("a slow start delays other rooms' on drawn circuits, and none on the game's own", async () => {
  const starts = createAllowance(START_RATE);
  const startedAt = async (source, cost = 0) => {
    const network = new Network({ starts });
    const { session } = network;
    const start = session['start'].bind(session);
    session['start'] = (by) => (start(by), (network.now += cost));
    const { guest } = network.join('A');
    guest.chooseCircuit(source);
    guest.ask({ kind: 'start' });
    await network.run(10, () => guest.room?.race);
    return network.now;
  };
  await startedAt({ file: oval.file }, START_RATE.burst + 2 * START_RATE.perSecond);
  expect(await startedAt({ id: 'proving-ground' })).toBeLessThan(0.5);
  expect(await startedAt({ file: oval.file })).toBeCloseTo(2.2, 0);
});

test('the lights do not wait for a hidden page', async () => {
  const network = new Network();
  const [host, other] = [network.join('A'), network.join('B')];
  other.guest.setHidden((other.hidden = true));
  host.guest.ask({ kind: 'start' });
  await network.run(1);
  expect(host.guest.running.started).toBe(true);
});

test('a host whose page stays hidden hands over until they are back', async () => {
  const network = new Network();
  const [host, { guest }] = [network.join('A'), network.join('B')];
  const hostAfter = async (seconds) => (await network.run(seconds), guest.room.host);
  host.guest.setHidden(true);
  expect(await hostAfter(HIDDEN_HOST_SECONDS - 1)).toBe(host.member.id);
  expect(await hostAfter(2)).toBe(guest.you);
  host.guest.setHidden(false);
  expect(await hostAfter(0.5)).toBe(host.member.id);
});
