/** Slowest first. */
export const GRADES = ['bronze', 'silver', 'gold', 'ace'] as const;
export type Grade = (typeof GRADES)[number];

/** The most seconds that a flying lap may take for each grade. */
export type TargetTimes = Record<Grade, number>;
