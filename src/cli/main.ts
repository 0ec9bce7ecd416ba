#!/usr/bin/env node
import path from 'node:path';
import { BadInput } from '../formats/bad-input';
import { print } from './print';

/** As seen from the bundle, dist-cli/main.js. A checkout serves through start.ts. */
const PLACES = {
  site: path.join(import.meta.dirname, '../dist'),
  builder: path.join(import.meta.dirname, 'build-circuit.js'),
};

const COMMANDS: Record<string, (args: string[]) => Promise<string>> = {
  serve: async (args) => (await import('./serve')).runServe(args, PLACES),
  sim: async (args) => (await import('./sim')).runSim(args),
  balance: async (args) => (await import('./balance')).runBalance(args),
  circuit: async (args) => (await import('./circuit')).runCircuit(args),
};

function run(args: string[]): Promise<string> {
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return COMMANDS.serve(args);
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name](rest);
  throw new BadInput(
    `There is no command "${name}". Try ${Object.keys(COMMANDS).join(', ')} or --help.`,
  );
}

// Not awaited: the bundle's other files import this one, and would wait for it for ever.
void print(() => run(process.argv.slice(2)));
