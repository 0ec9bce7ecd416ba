import { existsSync } from 'node:fs';
import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { BadInput } from '../formats/bad-input';
import { listen } from '../server/listen';
import { createSiteServer } from '../server/site';
import { parseOptions } from './options';

const DEFAULT_PORT = 4780;
const SPARE_PORTS = 20;
const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

const HELP = `Usage: late-apex [options]           serves the game, and prints its address
       late-apex sim [--help]        runs a race without a browser
       late-apex balance [--help]    compares the cars on every circuit
       late-apex circuit [--help]    checks and describes a circuit

  --host [ADDRESS]   offer the game to a phone on the same network
  --port N           0 to 65535; 0 picks a free one (${DEFAULT_PORT}, or the next that is free)
  --help             print this`;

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

function announcement(host: string, port: number): string[] {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const here = `Late Apex is at ${url([LOOPBACK, EVERYWHERE].includes(host) ? 'localhost' : host)}`;
  if (host === LOOPBACK) return [here, 'Add --host to offer it to a phone on the same network.'];
  if (host !== EVERYWHERE) return [here];
  const phones = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `On a phone:     ${url(address)}`);
  return [here, ...(phones.length > 0 ? phones : ['This machine is on no network.'])];
}

/** Starts the server, and returns what to print. `prepare` runs once the options are known good. */
export async function runServe(
  args: string[],
  folder: string,
  prepare?: () => Promise<void>,
): Promise<string> {
  const spaced = args.flatMap((arg) => (arg.startsWith('--host=') ? arg.split('=') : arg));
  const { flags, values, operand } = parseOptions(spaced, ['help', 'host'], ['port']);
  if (flags.help) return HELP;
  const ports = portsToTry(values.port);
  const host = hostToBind(flags.host, operand);
  await prepare?.();
  if (!existsSync(path.join(folder, 'index.html'))) {
    throw new BadInput(`The game has not been built into ${folder}. Run npm run build.`);
  }
  const port = await listen(createSiteServer(folder), host, ports);
  const moved = values.port === undefined && port !== DEFAULT_PORT;
  return [
    ...announcement(host, port),
    ...(moved ? [`Port ${DEFAULT_PORT} is in use. Each port has its own saved progress.`] : []),
    'Ctrl+C stops it.',
  ].join('\n');
}
