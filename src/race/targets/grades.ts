import { beats } from '../../../systems/model/shown';

/** Slowest first. */
export const GRADES = ['bronze', 'silver', 'gold', 'ace'] as const;
export type Grade = (typeof GRADES)[number];

/** The most seconds that a flying lap may take for each grade. */
export type TargetTimes = Record<Grade, number>;

/** The slowest grade that a lap has not met, or null when it has met them all. */
export const nextGrade = (times: TargetTimes, lapSeconds: number | null): Grade | null =>
  GRADES.find((grade) => beats(times[grade], lapSeconds)) ?? null;

/** The best grade that a lap has met. A time that reads the same as a target meets it. */
export const gradeOf = (times: TargetTimes, lapSeconds: number | null): Grade | null =>
  GRADES.findLast((grade) => !beats(times[grade], lapSeconds)) ?? null;
