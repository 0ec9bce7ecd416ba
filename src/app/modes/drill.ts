import type { CompiledCircuit } from '../../circuit/compile';
import { message, type Message } from '../../formats/message';
import type { DrillIntent } from '../../menus/intents';
import { GRADE_PAINTS } from '../../menus/rivalry/looks';
import { assistsOf } from '../../profile/settings/settings';
import { Drill } from '../../race/coach/drill';
import { adviceLine } from '../../race/coach/wording';
import { LiveRace } from '../../race/live/live-race';
import type { Saves } from '../../platform/storage/saves';
import type { Controls, Inspection, Intent, Mode, Picture, Status } from './mode';
import { mayRestart, pauseOrResume, type PauseMenus } from './pausing';
import { WatchedRace } from './watched-race';

interface Parts {
  menus: PauseMenus;
  saves: Pick<Saves, 'profile'>;
}

/** One turn against the ace's ghost, again and again. It earns nothing. */
export class DrillMode implements Mode {
  readonly lasting = false;
  readonly circuit: CompiledCircuit;
  readonly subject: WatchedRace;
  private readonly drill: Drill;
  private readonly live: LiveRace;
  private tries = 0;
  /** What the coach said, and then how the last try went. */
  private line: Message;

  constructor(
    private readonly parts: Parts,
    private readonly asked: DrillIntent,
  ) {
    this.drill = new Drill(asked.coaching, asked.advice);
    const live = (this.live = new LiveRace(this.drill.setup));
    this.circuit = this.drill.setup.circuit;
    this.line = adviceLine(asked.advice, parts.saves.profile.settings.units);
    while (live.race.now < 0) live.tick();
    this.subject = new WatchedRace(live, live.race.world.cars[0]);
    this.again();
  }

  get picture(): Picture {
    const { drill, tries } = this;
    const { viewpoint, world } = this.subject;
    const pose = drill.acePose(world.clock.tick - 1 + viewpoint.alpha);
    const { model } = world.entrants[viewpoint.car];
    const notes = {
      badge: message('drill.badge', { turn: this.asked.advice.turn, attempt: tries + 1 }),
      objective: this.line,
      ghost: {
        marks: pose ? [{ pose, model, paint: GRADE_PAINTS.ace }] : [],
        delta: drill.behind(world),
      },
    };
    return { viewpoint, notes, seat: { drives: true, rewind: null } };
  }

  get status(): Status {
    const { paused } = this.live.clock;
    const motion = paused ? 'still' : 'live';
    return { motion, silent: paused, takesControls: true, atEase: false, starting: false };
  }

  advance(seconds: number, { command }: Controls): boolean {
    const { live, drill, subject } = this;
    live.drive(subject.viewpoint.car, command);
    live.help(subject.viewpoint.car, assistsOf(this.parts.saves.profile.settings));
    live.advance(seconds, () => drill.isOver(subject.world));
    if (drill.isOver(subject.world)) this.judge(drill.behind(subject.world));
    subject.look();
    return true;
  }

  handle(intent: Intent): boolean {
    const { menus } = this.parts;
    if (intent.kind !== 'restart' && intent.kind !== 'recover') {
      return pauseOrResume(intent, this.live, menus, () => []);
    }
    if (mayRestart(menus)) {
      this.again();
      menus.close();
    }
    return true;
  }

  inspect(): Inspection {
    return this.subject.inspect();
  }

  private judge(behind: number): void {
    const gain = this.asked.advice.drivingSeconds - behind;
    const values = { gain: Math.abs(gain), behind: Math.abs(behind) };
    const verdict = behind < 0 ? 'ahead' : gain > 0 ? 'gained' : 'lost';
    this.line = message(`drill.${verdict}`, values);
    this.asked.onTry(gain);
    this.tries++;
    this.again();
  }

  /** Each try opens with the count of a resumed race. */
  private again(): void {
    const { live } = this;
    live.goTo(0);
    // Or the car would retrace the last try.
    live.send({ kind: 'interrupt' });
    live.pause();
    live.resume();
  }
}
