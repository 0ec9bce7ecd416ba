// What an id says, without building the circuit. docs/circuits.md lists the forms.

import { BUILT_IN_IDS } from './built-in';
import { LIMITS } from './file';

/** Starts the fragment of a link to a circuit. */
export const CIRCUIT_FRAGMENT = '#circuit=';

const REVERSED = '-reversed';
const RANDOM = /^random-[a-z\d]{1,40}$/i;
const DAILY = /^daily-(\d{4})-(\d\d)-(\d\d)$/;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const isReversed = (id: string): boolean => id.endsWith(REVERSED);

/** The id of the same circuit, driven the way that it was made. */
export const forwardId = (id: string): string =>
  isReversed(id) ? id.slice(0, -REVERSED.length) : id;

export const reversedId = (id: string): string => forwardId(id) + REVERSED;

export const REVERSED_ENDING = ' Reversed';

/** A circuit's name is data, and so is this: it goes into records, replays and links. */
export function reversedName(name: string): string {
  return name.slice(0, LIMITS.nameLength - REVERSED_ENDING.length).trimEnd() + REVERSED_ENDING;
}

function isDaily(id: string): boolean {
  const [year, month, day] = (DAILY.exec(id) ?? []).slice(1).map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= MONTH_DAYS[month - 1] + Number(isLeap && month === 2);
}

export const isGenerated = (id: string): boolean => RANDOM.test(id) || isDaily(id);

/** Whether every copy of the game can build this circuit from its id alone. */
export const isPublicId = (id: string): boolean =>
  BUILT_IN_IDS.includes(forwardId(id)) || isGenerated(forwardId(id));
