// Contacts are most of a race's events, so they go in columns, and a scrape is thinned.

import { REJECTIONS, type Verdict } from '../../../../components/damage';
import type { ContactEvent } from '../../../../components/events';
import { differences, runningTotals } from '../../../formats/columns';

/** A contact that stands for the same one on `ticks` ticks in a row. */
export interface KeptContact {
  offset: number;
  ticks: number;
  car: number;
  other: number;
  /** Metres from the car's centre, so that a scrape moves with the car. */
  east: number;
  north: number;
  normalX: number;
  normalY: number;
  slideSpeed: number;
  speed: number;
  deltaV: number;
  /** The damage added, or less than 0 for the rule that rejected it. */
  verdict: number;
}

/** Steps per unit. The order is that of the columns. */
const STEPS: Readonly<Record<keyof KeptContact, number>> = {
  offset: 1,
  ticks: 1,
  car: 1,
  other: 1,
  east: 10,
  north: 10,
  normalX: 20,
  normalY: 20,
  slideSpeed: 1,
  speed: 10,
  deltaV: 100,
  verdict: 10_000,
};
const FIELDS = Object.keys(STEPS) as (keyof KeptContact)[];
export const CONTACT_COLUMNS = FIELDS.length;

/** A touch gentler than this, as impulse / mass in m/s, makes no knock of its own. */
const GENTLE = 0.5;
const LONGEST_SCRAPE_TICKS = 16;

const isScrape = ({ verdict, deltaV }: KeptContact): boolean => verdict < 0 && deltaV < GENTLE;

/** `at` is where the car's centre is. */
export function keepContact(
  kept: KeptContact[],
  offset: number,
  { contact, speed, deltaV, verdict }: ContactEvent,
  at: { x: number; y: number },
): void {
  const { car, other, x, y, normalX, normalY, slideSpeed } = contact;
  const code = verdict.counted
    ? verdict.added
    : -(1 + REJECTIONS.indexOf(verdict.reason)) / STEPS.verdict;
  const next = {
    ...{ offset, ticks: 1, car, other, east: x - at.x, north: y - at.y, normalX, normalY },
    ...{ slideSpeed, speed, deltaV, verdict: code },
  };
  for (const field of FIELDS) {
    const steps = Math.round(next[field] * STEPS[field]);
    next[field] = Math.abs(steps) < 1e12 ? steps / STEPS[field] : 0;
  }
  for (let i = kept.length - 1; i >= 0 && offset - kept[i].offset < LONGEST_SCRAPE_TICKS; i--) {
    const last = kept[i];
    if (last.car !== car || last.other !== other) continue;
    if (!(isScrape(last) && isScrape(next) && last.offset + last.ticks === offset)) break;
    last.ticks++;
    return;
  }
  kept.push(next);
}

function verdictOf(code: number): Verdict {
  if (code >= 0) return { counted: true, added: code };
  return {
    counted: false,
    reason: REJECTIONS[Math.round(-code * STEPS.verdict) - 1] ?? 'too-gentle',
  };
}

export function contactEvent(
  kept: KeptContact,
  seconds: number,
  at: { x: number; y: number },
): ContactEvent {
  const { car, other, east, north, normalX, normalY, slideSpeed, speed, deltaV } = kept;
  const contact = { car, other, x: at.x + east, y: at.y + north, normalX, normalY, slideSpeed };
  return { kind: 'contact', at: seconds, contact, speed, deltaV, verdict: verdictOf(kept.verdict) };
}

export const writeContacts = (kept: readonly KeptContact[]): number[][] =>
  FIELDS.map((field) => differences(kept.map((it) => Math.round(it[field] * STEPS[field]))));

export function readContacts(columns: number[][]): KeptContact[] {
  const totals = columns.map(runningTotals);
  return totals[0].map(
    (_, row) =>
      Object.fromEntries(
        FIELDS.map((field, i) => [field, (totals[i][row] ?? 0) / STEPS[field]]),
      ) as Record<keyof KeptContact, number>,
  );
}
