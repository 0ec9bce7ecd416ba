import type { CompiledCircuit } from '../circuit/compile';
import { setupFor } from '../profile/enter';
import { conditionsOf, type Entry } from '../profile/entry';
import { DEFAULT_CIRCUIT, DEFAULT_OPTIONS } from '../race/options';
import type { Race } from '../race/race';
import type { RaceSetup } from '../race/setup';
import type { App } from './app';
import { asSimulated, withAutopilot } from './autopilot';
import { freshSeed } from './game';
import type { Challenge } from './ghosts';
import { PlayedRace } from './played-race';
import { RaceExtras } from './race-extras';

/** Null, after a message to the player, where the circuit cannot be had. */
async function loadCircuit({ circuits, menus }: App, id: string): Promise<CompiledCircuit | null> {
  try {
    return await circuits.load(id);
  } catch (error) {
    menus.refuse(error);
    return null;
  }
}

function play(
  app: App,
  entry: Entry,
  circuit: CompiledCircuit,
  seed: number,
  adapt: (setup: RaceSetup) => RaceSetup,
  challenge: Challenge | null = null,
): void {
  const { game, saves, menus, tuning } = app;
  // Made afresh at each restart, so that it carries a record set in the meantime.
  const makeSetup = (): RaceSetup => ({
    ...adapt(setupFor(saves.profile, entry, circuit, seed)),
    tuning: tuning.changes,
  });
  const makeExtras = (race: Race): RaceExtras => new RaceExtras(app, race, challenge);
  game.play(new PlayedRace(entry, makeSetup, saves, menus, makeExtras));
}

export async function startRace(app: App, entry: Entry): Promise<void> {
  const { circuit: id, difficulty } = conditionsOf(entry);
  const circuit = await loadCircuit(app, id);
  if (!circuit) return;
  const skill = app.address.options.difficulty ?? difficulty ?? DEFAULT_OPTIONS.difficulty;
  play(app, entry, circuit, freshSeed(), (setup) =>
    app.address.autopilot ? withAutopilot(setup, skill) : setup,
  );
}

/** A Time Attack against a friend's ghost. */
export function startChallenge(app: App, circuit: CompiledCircuit, challenge: Challenge): void {
  const { options, autopilot } = app.address;
  const { difficulty } = { ...DEFAULT_OPTIONS, ...options };
  const entry: Entry = {
    kind: 'quick',
    race: 'time-attack',
    circuit: circuit.id,
    laps: 1,
    rivals: 0,
    difficulty,
  };
  const adapt = (setup: RaceSetup): RaceSetup =>
    autopilot ? withAutopilot(setup, difficulty) : setup;
  play(app, entry, circuit, freshSeed(), adapt, challenge);
}

/** Goes straight to the race that the address names, or to the default circuit if that is unknown. */
export async function startAddressedRace(app: App, id: string): Promise<void> {
  const { options, autopilot } = app.address;
  const { cars, laps, difficulty, seed } = { ...DEFAULT_OPTIONS, ...options };
  const circuit = (await loadCircuit(app, id)) ?? (await app.circuits.load(DEFAULT_CIRCUIT));
  const entry: Entry = {
    kind: 'quick',
    race: 'race',
    circuit: circuit.id,
    laps,
    rivals: cars - 1,
    difficulty,
  };
  play(app, entry, circuit, seed, (setup) => (autopilot ? asSimulated(setup, difficulty) : setup));
}
