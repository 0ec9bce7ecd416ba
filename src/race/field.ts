import type { CarId, Upgrades } from '../../components/cars';
import type { Circuit } from '../../components/circuit';
import type { Difficulty } from '../../components/rival';
import { mixSeed, shuffled } from '../../systems/model/random';
import type { CarSetup, Driver, Entrant } from './setup';

/** As recordings and reports hold it. On screen it is put into the player's language. */
export const PLAYER_NAME = 'You';
export const PLAYER_PAINT = '#ff4438';

/** The game's characters. None wears the player's default paint. */
const ROSTER = [
  ['Juno Vask', '#2f7df6'],
  ['Teo Marrow', '#ffc21a'],
  ['Ines Calloway', '#19b877'],
  ['Bram Okoro', '#f4f1e8'],
  ['Suki Lindqvist', '#a35cf0'],
  ['Dario Fenn', '#ff8c26'],
  ['Mika Thorne', '#1fc8db'],
  ['Odile Rask', '#f773b9'],
  ['Rafe Quill', '#9bd42e'],
  ['Noor Halvard', '#3d4fc4'],
  ['Pia Zandt', '#0f8a8a'],
  ['Cass Imari', '#c9a46a'],
  ['Lev Tarrow', '#9aa7b8'],
  ['Wyn Adeyo', '#8f2a5c'],
  ['Esme Korr', '#8fd0ff'],
  ['Hob Ferreira', '#2e7a3c'],
  ['Yara Stroud', '#d9c2ff'],
  ['Nils Baptiste', '#b5622a'],
  ['Fen Ashgrove', '#7ef0c4'],
  ['Tamsin Oru', '#fff08a'],
] as const;

/** A car with some levels of upgrade, or as it leaves the showroom. */
export function stockEntrant(
  name: string,
  model: CarId,
  paint: string,
  driver: Driver,
  { engine = 0, grip = 0 }: Partial<Upgrades> = {},
): Entrant {
  return { name, model, paint, upgrades: { engine, grip }, driver };
}

/** The same seed gives the same rivals in the same order, however many are asked for. */
export function drawRivals(
  seed: number,
  count: number,
  difficulty: Difficulty,
  models: readonly CarId[] = ['starter'],
  upgrades: Partial<Upgrades> = {},
): Entrant[] {
  return shuffled(ROSTER, seed)
    .slice(0, count)
    .map(([name, paint], i) => {
      const driver: Driver = { kind: 'ai', difficulty, character: mixSeed(seed, i + 1) };
      return stockEntrant(name, models[i % models.length], paint, driver, upgrades);
    });
}

const MATCHING: readonly Difficulty[] = ['hard', 'ace'];

/** Money buys no edge over the best rivals: they have whatever the player's car has. */
export const matchedTo = (upgrades: Upgrades, rivals: readonly Entrant[]): Entrant[] =>
  rivals.map((rival) => {
    const { driver } = rival;
    return driver.kind === 'ai' && MATCHING.includes(driver.difficulty)
      ? { ...rival, upgrades }
      : rival;
  });

/**
 * Seats the player in a slot, by default the last, and puts as many rivals as fit in the others. The
 * first of those is the named rival.
 */
export function formGrid(
  circuit: Pick<Circuit, 'grid'>,
  player: Entrant,
  rivals: readonly Entrant[],
  { playerSlot = Infinity, recordSplits }: { playerSlot?: number; recordSplits?: number[] } = {},
): CarSetup[] {
  const starters = rivals.slice(0, circuit.grid.length - 1);
  const slot = Math.min(playerSlot, starters.length + 1);
  return [
    { ...player, gridSlot: slot, seat: { rival: 1, recordSplits } },
    ...starters.map((rival, i) => ({ ...rival, gridSlot: i + 1 < slot ? i + 1 : i + 2 })),
  ];
}
