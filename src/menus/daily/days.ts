// A day is `YYYY-MM-DD` in UTC, and a month is `YYYY-MM`. Both sort as text.

import { isGenerated } from '../../circuit/ids';
import { dailyCircuit } from '../../profile/daily/entry';

/** The calendar starts here. */
export const FIRST_DAY = '2026-01-01';

/** Starts the fragment of a link to a day. */
export const DAILY_FRAGMENT = '#daily=';

export const today = (): string => new Date().toISOString().slice(0, 10);

/** Dates are worded in the player's own zone, so this is that date's noon there. */
export const dateOf = (day: string): number => new Date(`${day}T12:00`).getTime();

/** The day that a link's fragment names, or null unless it is one that can be driven. */
export function linkedDay(fragment: string): string | null {
  // A messenger may take the end of a sentence for part of the link.
  const [, day] = /^(\d{4}-\d\d-\d\d)(?!\d)/.exec(fragment.slice(DAILY_FRAGMENT.length)) ?? [];
  return isGenerated(dailyCircuit(day)) && day >= FIRST_DAY && day <= today() ? day : null;
}
