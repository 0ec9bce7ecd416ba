import type { RaceInput } from '../components/inputs';
import type { RaceWorld } from '../components/world';
import { createAiSystem } from './ai';
import { collisionDamageSystem } from './collision-damage';
import { createHudSystem } from './hud';
import { inputSystem } from './input';
import { createPhysicsSystem } from './physics';
import { progressSystem } from './progress';

export type SystemName = 'input' | 'ai' | 'physics' | 'collision-damage' | 'progress' | 'hud';

/** Told as each system ends, so that whoever has a clock can measure it. */
export type SystemProbe = (ended: SystemName) => void;

/** Runs one tick. */
export type Schedule = (inputs: readonly RaceInput[], probe?: SystemProbe) => void;

export function createSchedule(world: RaceWorld, seed: number): Schedule {
  const aiSystem = createAiSystem(world, seed);
  const physicsSystem = createPhysicsSystem(world);
  const hudSystem = createHudSystem(world);

  return (inputs, probe) => {
    inputSystem(world, inputs);
    probe?.('input');
    // After input, so a rival's command waits for the next tick, as a player's does.
    aiSystem();
    probe?.('ai');
    physicsSystem();
    probe?.('physics');
    // Before progress, so a hit is judged where it happened and not after a recovery.
    collisionDamageSystem(world);
    probe?.('collision-damage');
    // Advances the clock.
    progressSystem(world);
    probe?.('progress');
    hudSystem();
    probe?.('hud');
  };
}
