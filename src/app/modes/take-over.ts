import type { CompiledCircuit } from '../../circuit/compile';
import { message } from '../../formats/message';
import type { Menus } from '../../menus';
import { progressDialog } from '../../menus/replay/progress';
import type { Saves } from '../../platform/storage/saves';
import { assistsOf } from '../../profile/settings/settings';
import { LiveRace } from '../../race/live/live-race';
import { takeOver, type Handover } from '../../race/replay/take-over';
import { resultOf } from '../../race/result';
import type { Game } from '../game';
import { Outcome, type OutcomeParts } from './local-race/outcome';
import type { Controls, Inspection, Intent, Mode, Picture, Status } from './mode';
import { mayRestart, pauseOrResume, type PauseMenus } from './pausing';
import { WatchedRace } from './watched-race';

interface Parts extends OutcomeParts {
  game: Pick<Game, 'mode' | 'push'>;
  menus: OutcomeParts['menus'] & PauseMenus & Pick<Menus, 'setDialog'>;
  saves: Pick<Saves, 'apply' | 'profile'>;
}

/** The race is run again for this long at a time, so that the page stays alive. */
const SLICE_MS = 100;

/** The rest of a recorded race, with the viewer at the wheel. It earns nothing. */
class TakeOver implements Mode {
  readonly lasting = false;
  readonly circuit: CompiledCircuit;
  subject: WatchedRace;
  private outcome: Outcome | null = null;

  constructor(
    private readonly parts: Parts,
    private readonly handover: Handover,
  ) {
    this.circuit = handover.setup.circuit;
    this.subject = this.begin();
  }

  get picture(): Picture {
    const notes = { badge: message('takeOver.badge') };
    return { viewpoint: this.subject.viewpoint, notes, seat: { drives: true, rewind: null } };
  }

  get status(): Status {
    const { paused } = this.subject.live.clock;
    return {
      motion: paused ? 'still' : this.outcome?.stage === 'complete' ? 'ambient' : 'live',
      silent: paused,
      takesControls: true,
      atEase: false,
      starting: false,
    };
  }

  advance(seconds: number, { command }: Controls): boolean {
    const { live, race } = this.subject;
    const { car } = this.handover;
    if (this.outcome?.stage === 'rivals-racing') {
      this.outcome.hurryRivals();
      return false;
    }
    live.drive(car, command);
    live.help(car, assistsOf(this.parts.saves.profile.settings));
    live.advance(seconds);
    this.subject.look();
    this.outcome?.pass(seconds);
    const result = !this.outcome && resultOf(race.world, car);
    if (result) {
      const summary = { kind: 'unranked', reason: message('takeOver.unranked') } as const;
      const finish = { entry: null, result };
      this.outcome = new Outcome(this.parts, race, finish, summary, () => ({ offers: [] }));
    }
    return true;
  }

  handle(intent: Intent): boolean {
    const { live } = this.subject;
    const { menus } = this.parts;
    if (intent.kind === 'recover' && !live.clock.interruption) {
      live.send({ kind: 'recover', car: this.handover.car });
    } else if (intent.kind === 'restart' && mayRestart(menus)) {
      this.subject = this.begin();
      this.outcome = null;
      menus.close();
    }
    return !this.outcome && pauseOrResume(intent, live, menus, () => []);
  }

  inspect(): Inspection {
    return this.subject.inspect();
  }

  /** It opens with the count of a resumed race, so that the hands can get to the controls. */
  private begin(): WatchedRace {
    const { setup, saved, car } = this.handover;
    const live = new LiveRace(setup, saved);
    live.pause();
    live.resume();
    return new WatchedRace(live, car);
  }
}

/** Opens over the replay, unless the viewer gives up waiting. Rejects with BadInput. */
export async function openTakeOver(
  parts: Parts,
  { recording, circuit, tick, car }: Extract<Intent, { kind: 'take-over-at' }>,
): Promise<void> {
  const { game, menus, saves } = parts;
  const replay = game.mode;
  const assists = assistsOf(saves.profile.settings);
  const steps = takeOver(recording, circuit, { tick, car, assists });
  const giveUp = new AbortController();
  try {
    for (
      let until = performance.now() + SLICE_MS;
      !giveUp.signal.aborted && game.mode === replay;
    ) {
      const step = steps.next();
      if (step.done) return game.push(new TakeOver(parts, step.value));
      if (performance.now() < until) continue;
      menus.setDialog(progressDialog('take-over', step.value, () => giveUp.abort()));
      await new Promise((resolve) => setTimeout(resolve));
      until = performance.now() + SLICE_MS;
    }
  } finally {
    menus.setDialog(null);
  }
}
