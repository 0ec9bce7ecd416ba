/**
 * The same version runs the same setup and inputs to the same bits. Raise it, once between releases,
 * when a change moves the hashes that tests/race/version.test.ts pins.
 */
export const SIMULATION_VERSION = 2;
