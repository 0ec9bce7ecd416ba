import type { CarId } from '../../../components/cars';
import type { Weather } from '../../../components/conditions';
import { asShown } from '../../../systems/model/shown';
import type { Ghost } from '../../race/ghost/ghost';

export const PLAYERS = { fewest: 2, most: 8 } as const;
export const MOST_ROUNDS = 6;

export interface TurnOptions {
  circuit: string;
  model: CarId;
  weather: Weather;
  rounds: number;
}

export interface Player {
  name: string;
  paint: string;
}

export interface Turn {
  player: number;
  /** Null for a turn that was passed up. */
  seconds: number | null;
  ghost: Ghost | null;
}

export interface TurnRow {
  player: number;
  /** Equal times, as they are shown, share one. Null without a time. */
  place: number | null;
  best: Turn | null;
  /** By round. */
  turns: Turn[];
}

const timeOf = (turn: Turn | null): number =>
  turn?.seconds ? asShown(turn.seconds) : Number.MAX_VALUE;

/** Each player's best lap decides, fastest first. */
export function tableOf(players: number, turns: readonly Turn[]): TurnRow[] {
  const rows = Array.from({ length: players }, (_, player) => {
    const own = turns.filter((turn) => turn.player === player);
    const best = own.reduce<Turn | null>((a, b) => (timeOf(b) < timeOf(a) ? b : a), null);
    return { player, best, turns: own };
  }).sort((a, b) => timeOf(a.best) - timeOf(b.best));
  return rows.map((row) => ({
    ...row,
    place: row.best && 1 + rows.findIndex(({ best }) => timeOf(best) === timeOf(row.best)),
  }));
}

/**
 * Whose turn it is, and in which round from 0. The first round goes down the list, and later ones from
 * the slowest up, so that the leader has the last word.
 */
export function nextTurn(
  players: number,
  turns: readonly Turn[],
): { player: number; round: number } {
  const round = Math.floor(turns.length / players);
  const taken = turns.length % players;
  if (round === 0) return { player: taken, round };
  const table = tableOf(players, turns.slice(0, round * players));
  return { player: table[players - 1 - taken].player, round };
}
