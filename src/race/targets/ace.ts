import type { Build } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { Weather } from '../../../components/conditions';
import type { LapEvent, RaceEvent } from '../../../components/events';
import type { CompiledCircuit } from '../../circuit/compile';
import { PLAYER_NAME, PLAYER_PAINT, stockEntrant } from '../field';
import { LONGEST_GHOST_SECONDS } from '../ghost/ghost';
import { Race } from '../race';
import { TRIAL_SEED, type CarSetup, type RaceSetup } from '../setup';

/** One car alone on a flying lap, as a Time Attack sets it up. */
export function trialOf(circuit: CompiledCircuit, build: Build, weather: Weather): RaceSetup {
  const car = stockEntrant(PLAYER_NAME, build.model, PLAYER_PAINT, { kind: 'human' }, build);
  const cars = [{ ...car, gridSlot: 1 }];
  return { circuit, kind: 'time-attack', laps: 1, seed: TRIAL_SEED, weather, cars };
}

/**
 * The setup's first car alone, at GO, in the hands of an ace who has no quirks and makes no
 * mistakes. `start` puts it somewhere else than the setup's kind of race would.
 */
export function aceAlone(setup: RaceSetup, start: Pick<CarSetup, 'pose' | 'speed'> = {}): Race {
  const [{ name, model, paint, upgrades }] = setup.cars;
  const driver = { kind: 'ai', difficulty: 'ace', character: 1 } as const;
  const race = new Race({
    ...setup,
    cars: [{ name, model, paint, upgrades, driver, gridSlot: 1, ...start }],
    tuning: { ...setup.tuning, 'ai.mistakeRate': 0 },
  });
  race.world.rival.lineTrait.fill(0);
  race.world.rival.brakingTrait.fill(0);
  while (race.now < 0) race.tick();
  return race;
}

/** Runs to the end of the first lap. Null if that never comes, as under a wild tuning. */
export function driveLap(
  race: Race,
  afterTick: (events: readonly RaceEvent[]) => void,
): LapEvent | null {
  const lastTick = race.now + LONGEST_GHOST_SECONDS * TICKS_PER_SECOND;
  while (race.now < lastTick) {
    const events = race.tick();
    afterTick(events);
    const lap = events.find((event) => event.kind === 'lap');
    if (lap) return lap;
  }
  return null;
}
