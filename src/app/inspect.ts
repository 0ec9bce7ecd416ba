import type { DriverCommand } from '../../components/command';
import type { ScreenLayout } from '../layout/screen';
import { readCommand } from '../race/inputs';
import type { Report } from '../race/report';
import type { Quality } from '../render/stage';
import type { App } from './app';
import type { Show } from './show';

export type Phase = 'menu' | 'countdown' | 'racing' | 'paused' | 'finished';

export interface Snapshot extends Report {
  wallSeconds: number;
  phase: Phase;
  command: DriverCommand;
  pads: ScreenLayout['pads'];
  hudText: string[];
  /** The sounds started so far, most recent last. */
  sounds: string[];
  quality: Quality;
}

function phaseOf({ role, clock: { race } }: Show): Phase {
  const { clock, checkpoint } = race.world;
  if (role === 'backdrop') return 'menu';
  if (clock.interruption?.kind === 'paused') return 'paused';
  if (checkpoint.finished[race.player]) return 'finished';
  return clock.tick < 0 || clock.interruption ? 'countdown' : 'racing';
}

/** Exposes `window.lateApex.snapshot()`. Call it once a show is on. It hands out copies only. */
export function exposeSnapshot({ game, presenter, stage, audio }: App): void {
  function snapshot(): Snapshot | null {
    const { show } = game;
    if (!show) return null;
    const { race } = show.clock;
    return structuredClone({
      ...race.report(),
      wallSeconds: game.wallSeconds,
      phase: phaseOf(show),
      command: readCommand(race.world, race.player),
      pads: game.hudShown ? presenter.layout.pads : {},
      hudText: stage.hudText(),
      quality: presenter.quality,
      sounds: [...audio.started()],
    });
  }
  Object.defineProperty(window, 'lateApex', { value: Object.freeze({ snapshot }) });
}
