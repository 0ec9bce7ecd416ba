import { LIMITS } from '../../circuit/file';
import { t } from '../../text';

/** Shortens the name, and never what is added to it. */
function within(name: string, worded: (name: string) => string): string {
  const excess = Math.max(0, worded(name).length - LIMITS.nameLength);
  return worded(name.slice(0, name.length - excess).replace(/\p{Cs}$/u, ''));
}

export const reversedName = (name: string): string =>
  within(name, (it) => t('import.reversedName', { name: it }));

/** `name`, or else the nearest to it that no other circuit in the list has. */
export function distinctName(name: string, isReversed: boolean, taken: string[]): string {
  const isMarked = name.endsWith(reversedName(''));
  let free = isReversed && !isMarked && taken.includes(name) ? reversedName(name) : name;
  for (let number = 2, base = free; taken.includes(free); number++) {
    free = within(base, (it) => t('import.numberedName', { name: it, number }));
  }
  return free;
}
