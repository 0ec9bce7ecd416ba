import { TICK_SECONDS } from '../../components/clock';

/** matter-js is tuned for bodies tens of units across. */
export const UNITS_PER_METRE = 20;

export const TICK_MILLISECONDS = TICK_SECONDS * 1000;

// Its time is in milliseconds.
export const FORCE_UNITS = UNITS_PER_METRE * 1e-6;
export const TORQUE_UNITS = UNITS_PER_METRE * UNITS_PER_METRE * 1e-6;
export const INERTIA_UNITS = UNITS_PER_METRE * UNITS_PER_METRE;

/** It keeps velocity as the distance moved in one step, and impulse as mass times that. */
export const STEP_UNITS = UNITS_PER_METRE * TICK_SECONDS;
