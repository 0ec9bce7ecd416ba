import type { Grade } from '../../race/targets/grades';
import { t } from '../../text';

/** A ghost on the road and its row in a table share a paint. */
export const OWN_PAINT = '#ffffff';
export const GRADE_PAINTS: Readonly<Record<Grade, string>> = {
  bronze: '#e09a5c',
  silver: '#8793a6',
  gold: '#ffd83d',
  ace: '#b45cff',
};
const FRIEND_PAINTS = ['#ff5fa8', '#2fe07a', '#22d3ee', '#2f5df6', '#b6f02e'];

/** By place in the circuit's table, from 0. A lap that is not in it has none. */
export const friendPaint = (place: number): string =>
  place < 0 ? OWN_PAINT : FRIEND_PAINTS[place % FRIEND_PAINTS.length];

export const friendName = ({ name }: { name: string }): string => name || t('friends.nameless');
