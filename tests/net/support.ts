// A room and its clients on a simulated network, in simulated time.

import { Guest } from '../../src/net/client/guest';
import { AWAY, RECOVER, held, wordOf } from '../../src/net/rollback/word';
import { readJson } from '../../src/net/wire';
import { buildVenue } from '../../src/server/rooms/build/venue';
import { Session } from '../../src/server/rooms/session';
import { randomAt } from '../../systems/model/random';
import { createNewcomer } from '../support/newcomer';
import { buildSource, driver } from '../support/rooms/player';

const MILLISECOND = 0.001;
const venue = buildVenue({ id: 'proving-ground' });

/** One way of a connection. As in TCP, nothing is lost and nothing overtakes. */
class Pipe {
  queue = [];
  bytes = 0;

  constructor(delay) {
    this.delay = delay;
  }

  send(bytes, now) {
    this.bytes += bytes.length;
    this.queue.push({ bytes, due: now + this.delay() });
  }

  deliver(now, receive) {
    while (this.queue[0]?.due <= now) receive(this.queue.shift().bytes);
  }
}

/** The newcomer of the other tests, who sees only what this client predicts. */
function standIn({ predicted, seat }) {
  const drive = createNewcomer(predicted.race, predicted.race.world.cars[seat]);
  let word = 0;
  return () => {
    word = held(word);
    for (const input of drive()) {
      word = input.kind === 'command' ? wordOf(input.command) : word | RECOVER;
    }
    return word;
  };
}

export class Network {
  now = 0;
  clients = [];
  draws = 0;
  nextStep = 0;

  /** In seconds. A round trip takes up to `jitter` more or less, half of that on each way. */
  constructor({ seed = 1, roundTrip = 0.15, jitter = 0, starts = () => true } = {}) {
    this.delay = () => (roundTrip + jitter * (2 * randomAt(seed, this.draws++) - 1)) / 2;
    const build = async (bytes) => buildVenue(readJson(bytes));
    this.session = new Session({ seed, venue, build, starts, seconds: () => this.now });
  }

  /** With `member`, it is that person back after a reload. */
  join(name, member = null) {
    const [up, down] = [new Pipe(this.delay), new Pipe(this.delay)];
    const client = { up, down, fps: 60, stalled: false, hidden: false, errors: [], events: [] };
    // Each has a clock of its own, which started at another time and runs a little wrong.
    const [start, rate] = [1000 * this.clients.length, 1 + 1e-4 * (this.clients.length - 4)];
    client.frameAt = this.now;
    client.guest = new Guest({
      send: (bytes) => up.send(bytes, this.now),
      seconds: () => start + this.now * rate,
      build: buildSource,
      onChange() {},
      onError: (error) => client.errors.push(error),
    });
    const send = (bytes) => down.send(bytes, this.now);
    if (member) this.session.connect(member, send);
    client.member = member ?? this.session.join(driver(name), send);
    if (client.member) this.clients.push(client);
    return client;
  }

  drop(client) {
    this.clients.splice(this.clients.indexOf(client), 1);
    this.session.disconnect(client.member);
  }

  frame(client) {
    const race = client.guest.running;
    const seconds = this.now - client.frameAt;
    client.frameAt = this.now;
    if (!race || client.hidden) return;
    if (client.driving !== race) client.standIn = race.seat < 0 ? () => AWAY : standIn(race);
    client.driving = race;
    race.advance(seconds, client.wish ?? client.standIn);
    client.events.push(...race.events.take());
  }

  /** Lets time pass, until `done` says so if it is given. */
  async run(seconds, done = null) {
    for (const end = this.now + seconds; this.now < end; this.now += MILLISECOND) {
      if (done?.()) return;
      for (const client of this.clients) {
        if (!client.stalled) {
          client.up.deliver(this.now, (bytes) => {
            if (!this.session.receive(client.member, bytes)) throw new Error('It was refused.');
          });
          client.down.deliver(this.now, (bytes) => client.guest.receive(bytes));
        }
        if (this.now - client.frameAt >= 1 / client.fps - MILLISECOND / 2) this.frame(client);
      }
      if (this.now < this.nextStep) continue;
      this.nextStep += 1 / 30;
      this.session.step();
      await new Promise(setImmediate);
    }
    if (done) throw new Error(`Still not so after ${seconds} s: ${done}`);
  }

  /** Seats so many people, and has the first start a race. It returns at GO. */
  async start(people, settings = {}) {
    const clients = Array.from({ length: people }, (_, i) => this.join(`Driver ${i + 1}`));
    clients[0].guest.ask({ kind: 'settings', settings: { laps: 1, cars: people, ...settings } });
    clients[0].guest.ask({ kind: 'start' });
    await this.run(20, () => clients.every(({ guest }) => guest.running?.confirmed.now >= 0));
    return clients;
  }

  finish() {
    return this.run(600, () => this.clients.every(({ guest }) => guest.room?.result));
  }

  /** The server's own race. */
  get world() {
    return this.session['heat'].seated.race.world;
  }
}

/** Calls back with how far each correction moves each car, in metres. */
export function watchCorrections({ prediction, predicted }, onMove) {
  const { chassis, cars } = predicted.race.world;
  const correct = prediction.correct.bind(prediction);
  prediction.correct = () => {
    const [x, y] = [chassis.x.slice(), chassis.y.slice()];
    correct();
    onMove(cars.map((car) => Math.hypot(chassis.x[car] - x[car], chassis.y[car] - y[car])));
  };
}
