import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { creditedGates } from '../model/gate-count';
import { asShown } from '../model/shown';
import { nextLineDistance } from './gates';

const gatesOf = ({ checkpoint }: RaceWorld, car: number): number =>
  creditedGates(
    checkpoint.completedLaps[car],
    checkpoint.gatesPerLap[car],
    checkpoint.nextGate[car],
  );

/** Distance past a gate that was not credited gains nothing. */
const distanceOf = (world: RaceWorld, car: number): number =>
  Math.min(world.checkpoint.raceDistance[car], nextLineDistance(world, car));

/** Times that read alike are a tie, unless one car was home a tick sooner: its place is final. */
const leadAtFinish = (own: number, other: number): number =>
  asShown(other) - asShown(own) ||
  Math.ceil(other * TICKS_PER_SECOND) - Math.ceil(own * TICKS_PER_SECOND);

function isAhead(world: RaceWorld, a: number, b: number): boolean {
  const { finished, timeSeconds, gridSlot } = world.checkpoint;
  const { outOnLap } = world.elimination;
  if (outOnLap[a] || outOnLap[b]) return (outOnLap[a] || Infinity) > (outOnLap[b] || Infinity);
  if (finished[a] !== finished[b]) return finished[a] === 1;
  const lead = finished[a]
    ? leadAtFinish(timeSeconds[a], timeSeconds[b])
    : gatesOf(world, a) - gatesOf(world, b) || distanceOf(world, a) - distanceOf(world, b);
  return lead === 0 ? gridSlot[a] < gridSlot[b] : lead > 0;
}

/** An insertion sort, since the order seldom changes between ticks. */
export function updateStandings(world: RaceWorld): void {
  const { standings, checkpoint } = world;
  for (let i = 1; i < standings.length; i++) {
    const car = standings[i];
    let j = i;
    for (; j > 0 && isAhead(world, car, standings[j - 1]); j--) standings[j] = standings[j - 1];
    standings[j] = car;
  }
  for (let i = 0; i < standings.length; i++) checkpoint.place[standings[i]] = i + 1;
}
