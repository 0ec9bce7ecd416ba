import type { DriverCommand } from '../../components/command';
import type { GameAudio } from '../audio';
import type { ScreenLayout } from '../layout/screen';
import type { Report } from '../race/report';
import type { Quality, Stage } from '../render/stage';
import { printed, type Printed } from '../text/report';
import type { Game } from './game';
import type { Inspection } from './modes/mode';
import type { Presenter } from './present/presenter';

export interface Snapshot extends Printed<Report>, Omit<Inspection, 'report' | 'seats'> {
  seats: { car: number; command: DriverCommand; hudText: string[] }[];
  wallSeconds: number;
  pads: ScreenLayout['pads'];
  hudText: string[];
  /** The sounds started so far, most recent last. */
  sounds: string[];
  quality: Quality;
}

interface Parts {
  game: Game;
  presenter: Presenter;
  stage: Stage;
  audio: GameAudio;
}

/** Exposes `window.lateApex`. It hands out copies only. */
export function exposeSnapshot({ game, presenter, stage, audio }: Parts): void {
  function snapshot(): Snapshot {
    const { report, seats, ...rest } = game.mode.inspect();
    const { viewpoint, seat } = game.mode.picture;
    const own = { car: viewpoint.race.cars.indexOf(viewpoint.car), command: rest.command };
    const texts = stage.hudText();
    return structuredClone({
      ...printed(report),
      room: null,
      ...rest,
      wallSeconds: game.wallSeconds,
      pads: game.hudShown ? presenter.layout.pads : {},
      hudText: texts[0],
      seats: (seats ?? (seat ? [own] : [])).map((it, i) => ({ ...it, hudText: texts[i] ?? [] })),
      quality: presenter.quality,
      sounds: [...audio.started()],
    });
  }
  const relight = (): void => stage.relight();
  Object.defineProperty(window, 'lateApex', { value: Object.freeze({ snapshot, relight }) });
}
