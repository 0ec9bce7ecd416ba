import { DIFFICULTIES, type Difficulty } from '../../../components/rival';
import { forwardId, isReversed } from '../../circuit/ids';
import { BUILT_IN_IDS } from '../../circuit/built-in';
import { resultOf } from '../../race/result';
import type { Profile } from '../profile';
import type { DrivingWatch } from './watch';

/** Fewer rivals than this make no race for a feat against others. */
export const FEWEST_RIVALS = 5;
const PHOTO_FINISH_METRES = 10;
const EVEN_LAP_SECONDS = 0.25;

/** The most laps in a row that were all within a moment of each other. */
function evenLaps(laps: readonly number[]): number {
  const runs = laps.map((_, from) => {
    const rest = laps.slice(from);
    const spread = (count: number): number =>
      Math.max(...rest.slice(0, count)) - Math.min(...rest.slice(0, count));
    return rest.filter((_, i) => spread(i + 1) <= EVEN_LAP_SECONDS).length;
  });
  return Math.max(0, ...runs);
}

/** What a finish measured, in the units of the achievements. Call as the car finishes. */
export function featsOf(watch: DrivingWatch): Profile['feats'] {
  const { car, live } = watch;
  const { world, setup } = live.race;
  const { checkpoint, standings, circuit, rival } = world;
  const result = resultOf(world, car);
  if (!watch.fair || !result || result.eliminated) return {};

  const { place, lapSeconds, recoveries } = result;
  const behind = standings.slice(place);
  const beaten = (level: Difficulty): number =>
    behind.filter((other) => rival.difficulty[other] >= DIFFICULTIES.indexOf(level)).length;
  const alone = {
    metronome: evenLaps(lapSeconds),
    onRails: result.offRoadSeconds === 0 ? (lapSeconds.length * circuit.lengthMetres) / 1000 : 0,
    sideways: watch.slideSeconds.best,
    inTheTow: watch.towSeconds.best,
    giantKiller: beaten('ace'),
    rainMaster: setup.weather === 'rain' ? beaten('hard') : 0,
    purist: watch.usedNitro ? 0 : beaten('normal'),
  };
  if (standings.length <= FEWEST_RIVALS) return alone;

  const won = place === 1;
  const fastestLap = Math.min(...standings.flatMap((it) => checkpoint.lapSeconds[it]));
  const inTraffic = {
    charge: checkpoint.gridSlot[car] - place,
    cleanPasses: watch.touchedCar ? 0 : world.passes.count[car],
    untouched: watch.touchedCar || watch.touchedBarrier ? 0 : lapSeconds.length,
    frontRunner: watch.lapsLed.best,
    hatTrick: [checkpoint.gridSlot[car] === 1, lapSeconds.includes(fastestLap), won].filter(Boolean)
      .length,
  };
  if (!won) return { ...alone, ...inTraffic };

  const leadMetres = checkpoint.raceDistance[car] - checkpoint.raceDistance[behind[0]];
  const isBackwards = isReversed(circuit.id) && BUILT_IN_IDS.includes(forwardId(circuit.id));
  return {
    ...alone,
    ...inTraffic,
    winner: 1,
    photoFinish: Number(leadMetres < PHOTO_FINISH_METRES),
    runaway: beaten('normal') === behind.length ? leadMetres : 0,
    lastGasp: Number(watch.trailedAtFinalLap),
    battered: 100 * world.damage.amount[car],
    comeback: Number(recoveries > 0),
    survivor: Number(setup.elimination === true),
    [`allRounder.${world.entrants[car].model}`]: 1,
    [`globetrotter.${circuit.theme}`]: 1,
    ...(isBackwards && { [`contrarian.${circuit.id}`]: 1 }),
  };
}

/** Only those that better the profile's, to a tenth. */
export const newFeats = ({ feats }: Profile, measured: Profile['feats']): Profile['feats'] =>
  Object.fromEntries(
    Object.entries(measured)
      .map(([id, figure]) => [id, Math.floor(figure * 10 + 1e-6) / 10] as const)
      .filter(([id, figure]) => figure > (feats[id] ?? 0)),
  );
