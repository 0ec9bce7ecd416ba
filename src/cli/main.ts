import { BadInput } from '../circuit/bad-input';

const COMMANDS: Record<string, (args: string[]) => Promise<string>> = {
  sim: async (args) => (await import('./sim')).runSim(args),
  circuit: async (args) => (await import('./circuit')).runCircuit(args),
};

const [command, ...args] = process.argv.slice(2);

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit());

try {
  console.log(await COMMANDS[command](args));
} catch (error) {
  if (!(error instanceof BadInput)) throw error;
  console.error(error.message.replace(/\s+/g, ' '));
  process.exitCode = 2;
}
