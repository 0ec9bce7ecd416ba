import { PLAYER_PAINT } from '../../race/field';

export const PAINTS = [
  ['red', PLAYER_PAINT],
  ['orange', '#ff7a1a'],
  ['yellow', '#ffd02e'],
  ['green', '#2fc96e'],
  ['sky', '#38b6ff'],
  ['blue', '#2a52e0'],
  ['violet', '#8d4cf0'],
  ['pink', '#ff5fae'],
  ['white', '#f6f3ea'],
  ['graphite', '#4a5261'],
] as const;
