export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const START_LIGHTS = 3;
/** GO is tick 0. */
export const FIRST_TICK = -START_LIGHTS * TICKS_PER_SECOND;
