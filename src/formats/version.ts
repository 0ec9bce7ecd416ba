import { BadInput } from './bad-input';
import { message, type Wording } from './message';

/**
 * Lets every version from 1 to `newest` pass, so that an older file goes on to its migration.
 * `subject` is what a complaint calls it.
 */
export function checkVersion(subject: Wording, found: number, newest: number): void {
  if (found > newest) throw new BadInput(message('file.newer', { subject, found, newest }));
  if (!Number.isInteger(found) || found < 1) {
    throw new BadInput(message('file.noSuchVersion', { subject, found }));
  }
}
