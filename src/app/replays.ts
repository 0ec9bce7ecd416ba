import { ramp } from '../../systems/model/scalar';
import { replayBar } from '../menus/replay/bar';
import { checkingDialog } from '../menus/replay/checking';
import { checkReplaySize, readReplay } from '../race/replay/file';
import { REPLAY } from '../race/replay/head';
import { Playback } from '../race/replay/playback';
import type { Replay } from '../race/replay/recorder';
import type { App } from './app';
import { bytesOf } from './chosen-file';
import { circuitOf } from './replays-circuit';
import { ReplayShow, startSlice } from './replays-show';

export function watchReplay(app: App, replay: Replay, close: () => void): void {
  const show = new ReplayShow(app, replay, close);
  app.game.play(show);
  app.menus.setOverlay(replayBar(show));
}

/** Resolves to false if the player gives up, and rejects with BadInput if the physics differ. */
async function runThrough({ menus }: App, loading: Promise<Replay>): Promise<boolean> {
  let wanted = true;
  const cancel = (): void => {
    wanted = false;
    menus.setDialog(null);
  };
  menus.setDialog(checkingDialog(0, cancel));
  try {
    const replay = await loading;
    const playback = new Playback(replay);
    while (wanted && !playback.done) {
      menus.setDialog(checkingDialog(ramp(playback.tick, 0, Math.max(1, replay.end.tick)), cancel));
      playback.skipTo(Infinity, startSlice());
      await new Promise((resolve) => setTimeout(resolve));
    }
    return wanted;
  } finally {
    if (wanted) menus.setDialog(null);
  }
}

/** Shows nothing of a replay until all of it has run here to the recorded hash. */
export async function openReplay(app: App, chosen: File): Promise<void> {
  const { game, menus } = app;
  const file = readReplay(await bytesOf(chosen, checkReplaySize));
  const loading = circuitOf(app, REPLAY, file.circuit).then(file.on);
  game.pause();
  if (!(await runThrough(app, loading))) return;
  const cameFrom = menus.page === 'profile' ? 'profile' : 'main';
  watchReplay(app, await loading, () => {
    game.quit();
    menus.open(cameFrom);
  });
}
