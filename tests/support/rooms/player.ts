import { compileById } from '../../../src/circuit/by-id';
import { compileCircuit } from '../../../src/circuit/compile';
import { Guest } from '../../../src/net/client/guest';
import { Connection } from '../../../src/platform/rooms/connection';

export const driver = (name) => ({ name, paint: '#ff4438', assists: [] });

export const buildSource = async (source) =>
  source.id ? compileById(source.id) : compileCircuit(source.file);

/** Waits, in real time, for something that a server is to do. */
export async function until(condition, seconds = 60) {
  for (const end = Date.now() + seconds * 1000; !(await condition());) {
    if (Date.now() > end) throw new Error(`Still not so after ${seconds} s: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The game's own client, with no page. Without a code it opens a room. */
export async function joinRoom(server, code, name, token = { value: null }) {
  const player = { token, ending: null, errors: [] };
  player.guest = new Guest({
    send: (bytes) => player.connection.send(bytes),
    seconds: () => performance.now() / 1000,
    build: buildSource,
    onChange() {},
    onError: (error) => player.errors.push(error),
  });
  const parts = {
    server,
    token,
    driver: () => driver(name),
    onMessage: (bytes) => player.guest.receive(bytes),
    onChange() {},
    onEnd: (ending) => (player.ending = ending),
  };
  player.connection = new Connection(parts, code);
  await player.connection.open();
  await until(() => player.guest.room || player.ending);
  player.code = player.connection.code;
  return player;
}

export const namesIn = ({ guest }) => guest.room.people.map(({ name }) => name);
