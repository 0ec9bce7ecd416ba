import type { GameAudio } from '../audio';
import type { ScreenLayout } from '../layout/screen';
import type { Report } from '../race/report';
import type { Quality, Stage } from '../render/stage';
import { printed, type Printed } from '../text/report';
import type { Game } from './game';
import type { Inspection } from './modes/mode';
import type { Presenter } from './present/presenter';

export interface Snapshot extends Printed<Report>, Omit<Inspection, 'report'> {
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

/** Exposes `window.lateApex.snapshot()`. It hands out copies only. */
export function exposeSnapshot({ game, presenter, stage, audio }: Parts): void {
  function snapshot(): Snapshot {
    const { report, ...rest } = game.mode.inspect();
    return structuredClone({
      ...printed(report),
      room: null,
      ...rest,
      wallSeconds: game.wallSeconds,
      pads: game.hudShown ? presenter.layout.pads : {},
      hudText: stage.hudText(),
      quality: presenter.quality,
      sounds: [...audio.started()],
    });
  }
  Object.defineProperty(window, 'lateApex', { value: Object.freeze({ snapshot }) });
}
