import type { RaceView } from './race-view';

/** Whether a slide or a tow is filling a car's tank. A full one has nothing to show. */
export const earnsNitro = ({ nitro }: RaceView, car: number): boolean =>
  nitro.refill[car] !== 0 && nitro.charge[car] < 1;
