import { existsSync } from 'node:fs';
import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { BadInput } from '../formats/bad-input';
import { listen } from '../server/listen';
import { createSiteServer } from '../server/site';
import { parseOptions } from './options';
import { readRoomChoices, ROOM_HELP, ROOM_VALUES } from './room-options';

const DEFAULT_PORT = 4780;
const SPARE_PORTS = 20;
const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

const HELP = `Usage: late-apex [options]           serves the game, and prints its address
       late-apex sim [--help]        runs a race without a browser
       late-apex balance [--help]    compares the cars on every circuit
       late-apex circuit [--help]    checks and describes a circuit

  --host [ADDRESS]   offer the game to phones on the same network, with a QR code
  --port N           0 to 65535; 0 picks a free one (${DEFAULT_PORT}, or the next that is free)
  --help             print this

${ROOM_HELP}`;

/** A browser keeps saves per address, so a port that was asked for is never swapped for another. */
function portsToTry(asked: string | undefined): number[] {
  if (asked === undefined) return Array.from({ length: SPARE_PORTS }, (_, i) => DEFAULT_PORT + i);
  if (/^\d+$/.test(asked) && Number(asked) <= 65535) return [Number(asked)];
  throw new BadInput(`--port must be a whole number from 0 to 65535, not "${asked}".`);
}

function hostToBind(offered: boolean, address: string | undefined): string {
  if (address === undefined) return offered ? EVERYWHERE : LOOPBACK;
  if (!offered) throw new BadInput(`Unexpected argument "${address}". See --help.`);
  if (address === 'localhost') return LOOPBACK;
  if (!isIP(address)) throw new BadInput(`--host takes an IP address, not "${address}".`);
  return address;
}

const withPort = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** The addresses at which other machines reach one that is bound so. */
function outwardHosts(host: string): string[] {
  if (host !== EVERYWHERE) return host === LOOPBACK ? [] : [host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function announcement(host: string, port: number): string[] {
  const url = (name: string): string => `http://${withPort(name, port)}/`;
  const here = `Late Apex is at ${url([LOOPBACK, EVERYWHERE].includes(host) ? 'localhost' : host)}`;
  if (host === LOOPBACK) return [here, 'Add --host to offer it to a phone on the same network.'];
  const phones = outwardHosts(host).map(url);
  if (phones.length === 0) return [here, 'This machine is on no network.'];
  const lines = host === EVERYWHERE ? phones.map((it) => `On a phone:     ${it}`) : [];
  return [here, ...lines, renderUnicodeCompact(phones[0], { border: 2 })];
}

/** What a checkout and an installed package keep in different places. */
export interface Places {
  /** The built game. */
  site: string;
  /** The script that builds a room's circuit. */
  builder: string;
}

/** Starts the server, and returns what to print. `prepare` runs once the options are known good. */
export async function runServe(
  args: string[],
  { site, builder }: Places,
  prepare?: () => Promise<void>,
): Promise<string> {
  const spaced = args.flatMap((arg) => (arg.startsWith('--host=') ? arg.split('=') : arg));
  const { flags, values, operand } = parseOptions(
    spaced,
    ['help', 'host', 'proxy'],
    ['port', ...ROOM_VALUES],
  );
  if (flags.help) return HELP;
  const ports = portsToTry(values.port);
  const host = hostToBind(flags.host, operand);
  const { peerAddress, ...choices } = readRoomChoices(values);
  await prepare?.();
  if (!existsSync(path.join(site, 'index.html'))) {
    throw new BadInput(`The game has not been built into ${site}. Run npm run build.`);
  }

  const server = createSiteServer(site);
  const lanAddress = (): string | null =>
    outwardHosts(host).map((it) => `http://${withPort(it, port)}/`)[0] ?? null;
  const { addRooms } = await import('../server/rooms');
  const openRooms = addRooms(server, { ...choices, builder, behindProxy: flags.proxy, lanAddress });
  const port = await listen(server, host, ports);
  try {
    await openRooms(peerAddress ?? withPort(outwardHosts(host)[0] ?? LOOPBACK, port));
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
  const moved = values.port === undefined && port !== DEFAULT_PORT;
  return [
    ...announcement(host, port),
    ...(moved ? [`Port ${DEFAULT_PORT} is in use. Each port has its own saved progress.`] : []),
    'Ctrl+C stops it.',
  ].join('\n');
}
