import { BadInput } from '../formats/bad-input';
import { say } from '../text';

/** Prints what a command returns. Bad input gets one line on standard error, and exit code 2. */
export async function print(command: () => Promise<string>): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    console.log(await command());
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(say(error.fact).replace(/\s+/g, ' '));
    process.exitCode = 2;
  }
}
