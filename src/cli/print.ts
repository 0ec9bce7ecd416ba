import { BadInput } from '../circuit/bad-input';

/** Prints what a command returns. Bad input gets one line on standard error, and exit code 2. */
export async function print(command: () => Promise<string>): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    console.log(await command());
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(error.message.replace(/\s+/g, ' '));
    process.exitCode = 2;
  }
}
