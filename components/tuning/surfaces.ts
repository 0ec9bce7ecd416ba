import type { Surface } from '../circuit';
import { tunable, type Tunable } from './tunable';

type SurfaceTable = Record<'motor' | 'grip' | 'drag', Tunable>;

const surface = (name: Surface, motor: number, grip: number, drag: number): SurfaceTable => ({
  motor: tunable(motor, '×', [0.2, 1.5], `Forward force on ${name}.`),
  grip: tunable(grip, '×', [0.2, 1.5], `Cornering and braking on ${name}.`),
  drag: tunable(
    drag,
    '1/s',
    [0, 1.5],
    `Share of its speed that ${name} takes from a car each second.`,
  ),
});

export const surfaces = {
  asphalt: surface('asphalt', 1, 1, 0),
  kerb: surface('kerb', 1, 0.93, 0.02),
  grass: surface('grass', 0.78, 0.72, 0.28),
  gravel: surface('gravel', 0.7, 0.62, 0.48),
  dirt: surface('dirt', 0.94, 0.8, 0.025),
  snow: surface('snow', 0.85, 0.66, 0.012),
} satisfies Record<Surface, SurfaceTable>;
