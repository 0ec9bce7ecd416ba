import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BadInput } from '../formats/bad-input';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EACCES: 'permission is denied. Choose a port above 1023 with --port',
  EADDRNOTAVAIL: "that is not one of this machine's addresses",
};

/** Takes the first of the ports that is free, and returns it. */
export async function listen(server: Server, host: string, ports: number[]): Promise<number> {
  const [port, ...spare] = ports;
  try {
    await once(server.listen(port, host), 'listening');
    // From here on, an error is one connection that could not be accepted, as in a flood of them.
    server.on('error', ({ message }) => console.warn(message));
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && spare.length > 0) return listen(server, host, spare);
    throw new BadInput(`Cannot serve on ${host}, port ${port}: ${CAUSES[code] ?? message}.`);
  }
}
