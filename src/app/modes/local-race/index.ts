import { TICK_SECONDS } from '../../../../components/clock';
import type { LapEvent, RaceEvent } from '../../../../components/events';
import { beats } from '../../../../systems/model/shown';
import type { CompiledCircuit } from '../../../circuit/compile';
import { message, type Message } from '../../../formats/message';
import type { Menus, ResultsView } from '../../../menus';
import type { Offer } from '../../../menus/intents';
import type { TuningStore } from '../../../platform/tuning-store';
import { objectiveLine } from '../../../profile/career/objective';
import { entryRefusal, setupFor } from '../../../profile/enter';
import { settleFinish, type Finish } from '../../../profile/finish/finish';
import { finishOf, lapChange } from '../../../profile/finish/from-race';
import { assistsOf } from '../../../profile/settings/settings';
import { LiveRace } from '../../../race/live/live-race';
import { Rewind } from '../../../race/live/rewind';
import { Recorder } from '../../../race/replay/recorder';
import type { Circuits } from '../../circuits';
import { onDemand, onDemandHere } from '../../on-demand';
import type { Controls, Inspection, Intent, Mode, Picture, Send, Status } from '../mode';
import { mayRestart, pauseOrResume, type PauseMenus } from '../pausing';
import { WatchedRace } from '../watched-race';
import { withAutopilot } from './autopilot';
import type { Chase } from './chase';
import { HelpWatch } from './help';
import { Outcome, type OutcomeParts } from './outcome';
import { OwnLaps, type GhostParts } from './own-laps';
import type { RacePlan } from './plan';

type Parts = GhostParts &
  OutcomeParts & {
    menus: PauseMenus &
      Pick<Menus, 'notify' | 'retryRound' | 'setDialog' | 'showCoach' | 'whileHere'>;
    circuits: Pick<Circuits, 'has'>;
    tuning: Pick<TuningStore, 'changes'>;
    send: Send;
  };

const COACH: Offer = { label: message('coach.title'), intent: { kind: 'coach' } };
const WATCH: Offer = { label: message('replay.watch'), intent: { kind: 'watch-replay' } };
const KEEP: Offer = { label: message('circuit.keep'), intent: { kind: 'keep-circuit' } };
const CHALLENGE: Offer = { label: message('challenge.title'), intent: { kind: 'challenge' } };

/** One attempt at a race on this device, from its start lights to its results. */
export class LocalRace implements Mode {
  readonly lasting = false;
  readonly circuit: CompiledCircuit;
  readonly subject: WatchedRace;
  private readonly live: LiveRace;
  private readonly car: number;
  private readonly recorder: Recorder;
  private readonly laps: OwnLaps;
  private readonly rewind: Rewind | null;
  /** Null until the achievements' rules have come, which the start does not wait for. */
  private claimAchievements: (() => Message[]) | null = null;
  private chase: Chase | null = null;
  private readonly help: HelpWatch | null;
  private bestLap: LapEvent | null = null;
  private outcome: Outcome | null = null;
  /** Left for the frame after the finish, which has enough to do. */
  private keepGhost: (() => void) | null = null;

  constructor(
    private readonly parts: Parts,
    private readonly plan: RacePlan,
  ) {
    const { entry, circuit, seed, autopilot } = plan;
    const own = setupFor(parts.saves.profile, entry, circuit, seed);
    const setup = autopilot ? withAutopilot(own, autopilot) : own;
    const live = (this.live = new LiveRace({ ...setup, tuning: parts.tuning.changes }));
    const car = (this.car = live.race.world.cars[setup.cars.findIndex(({ seat }) => seat)]);
    this.circuit = circuit;
    this.subject = new WatchedRace(live, car);
    this.recorder = new Recorder(live.race);
    this.laps = new OwnLaps(parts, live.race, car, this.recorder);
    this.help = autopilot ? null : new HelpWatch(parts, car);
    this.rewind = setup.kind === 'practice' ? new Rewind(live, car) : null;
    if (setup.kind === 'race') return;
    void onDemand(parts.menus, import('./chase'), ({ Chase }) => {
      this.chase = new Chase(parts, plan, live.race, car, this.laps);
    });
  }

  get picture(): Picture {
    const { entry, autopilot } = this.plan;
    const { viewpoint, world } = this.subject;
    const wayBack = this.plan.trial && message('editor.wayBack');
    const notes = {
      badge: this.badge,
      objective: wayBack ?? objectiveLine(entry, world, viewpoint) ?? this.chase?.objective,
      ghost: this.chase?.frame(viewpoint.alpha),
    };
    return { viewpoint, notes, seat: { drives: !autopilot, rewind: this.rewind } };
  }

  get status(): Status {
    const { clock, race } = this.live;
    const stage = this.outcome?.stage;
    return {
      motion: clock.paused ? 'still' : stage === 'complete' ? 'ambient' : 'live',
      silent: clock.paused || this.rewind?.active === true,
      takesControls: true,
      atEase: stage === 'rivals-racing' || stage === 'complete',
      starting: race.now < 0 && !clock.paused,
    };
  }

  enter(): void {
    this.live.tune(this.parts.tuning.changes);
  }

  leave(): void {
    this.keepGhost?.();
    this.outcome?.abandon();
  }

  advance(seconds: number, { command, rewinding }: Controls): boolean {
    const { live, rewind, car } = this;
    this.keepGhost?.();
    // The debug panel can take the race back to before the line.
    if (this.outcome && !live.race.world.checkpoint.finished[car]) this.outcome = null;
    if (this.outcome?.stage === 'rivals-racing') {
      this.outcome.hurryRivals();
      return false;
    }
    if (rewind && rewinding && !live.clock.interruption) this.goBack(rewind, seconds);
    else {
      rewind?.release();
      live.drive(car, command);
      live.help(car, assistsOf(this.parts.saves.profile.settings));
      live.advance(seconds);
    }
    const events = this.subject.look();
    if (events.length > 0) this.note(events);
    if (this.outcome) this.outcome.pass(seconds);
    else this.watchForFinish();
    this.help?.offerIfDue();
    return true;
  }

  handle(intent: Intent): boolean {
    const { live, parts, car } = this;
    if (
      this.plan.trial &&
      (intent.kind === 'pause' || intent.kind === 'back') &&
      !parts.menus.page
    ) {
      parts.send({ kind: 'quit' });
      return true;
    }
    if (!this.outcome && pauseOrResume(intent, live, parts.menus, () => this.offers)) return true;
    switch (intent.kind) {
      case 'recover':
        if (!live.clock.interruption && !this.rewind?.active) live.send({ kind: 'recover', car });
        return true;
      case 'restart':
        if (mayRestart(parts.menus)) this.restart();
        return true;
      case 'watch-replay':
        void onDemandHere(parts.menus, import('../replay/open'), ({ replayOf }) =>
          parts.send(replayOf(this.recorder, this.circuit)),
        );
        return true;
      case 'coach':
        void onDemandHere(parts.menus, import('./lesson'), ({ lessonOf }) =>
          parts.menus.showCoach(lessonOf(live.race, car, this.recorder)),
        );
        return true;
      case 'challenge':
        void onDemandHere(parts.menus, import('./challenge'), ({ offerChallenge }) =>
          offerChallenge(parts.menus, this.laps, this.plan),
        );
        return true;
      case 'retune':
        this.enter();
        return true;
      default:
        return false;
    }
  }

  inspect(): Inspection {
    return this.subject.inspect();
  }

  /** Why the race earns nothing, if it doesn't. */
  private get unranked(): 'trial' | 'tuned' | 'autopilot' | null {
    if (this.plan.trial) return 'trial';
    return this.live.marked ? 'tuned' : this.plan.autopilot && 'autopilot';
  }

  private get badge(): Message | null {
    const { unranked } = this;
    if (unranked) return message(`badge.${unranked}`);
    return this.subject.world.splits.rewound[this.car] ? message('badge.rewound') : null;
  }

  private get offers(): Offer[] {
    return [
      ...(this.bestLap ? [COACH] : []),
      ...(this.live.race.now > 0 ? [WATCH] : []),
      ...(this.laps.canSend && !this.plan.challenge ? [CHALLENGE] : []),
      ...(this.plan.trial || this.parts.circuits.has(this.circuit) ? [] : [KEEP]),
    ];
  }

  private restart(): void {
    const { parts, plan } = this;
    const refusal = this.outcome && entryRefusal(parts.saves.profile, plan.entry);
    if (refusal) parts.menus.notify(refusal);
    else if (this.outcome && plan.entry.kind === 'season') parts.menus.retryRound(plan.entry);
    else parts.send({ kind: 'race', plan });
  }

  private goBack(rewind: Rewind, frameSeconds: number): void {
    rewind.hold(frameSeconds);
    const seconds = this.live.race.now * TICK_SECONDS;
    if (this.bestLap && this.bestLap.at > seconds) this.bestLap = null;
    this.laps.forgetAfter(seconds);
  }

  private note(events: readonly RaceEvent[]): void {
    this.noteLaps(events);
    if (events.some((it) => it.kind === 'light' && it.count === 0)) this.watchDriving();
    this.help?.note(events);
  }

  private noteLaps(events: readonly RaceEvent[]): void {
    const { race } = this.live;
    for (const event of events) {
      if (event.kind !== 'lap' || event.car !== this.car || event.rewound) continue;
      if (beats(event.seconds, this.bestLap?.seconds)) this.bestLap = event;
      if (this.unranked) continue;
      this.laps.note(event);
      // Practice has no finish, so each of its laps is saved as it ends.
      if (race.setup.kind !== 'practice') continue;
      this.laps.keep(event, this.parts.saves.apply(lapChange(race, event)));
    }
  }

  private watchDriving(): void {
    const { parts, live, car } = this;
    if (this.unranked || live.race.setup.kind === 'practice') return;
    void onDemand(parts.menus, import('./achievements'), ({ watchForAchievements }) => {
      this.claimAchievements = watchForAchievements(parts.saves, live, car);
    });
  }

  private watchForFinish(): void {
    const { race } = this.live;
    const finish = finishOf(race, this.car, this.plan.entry);
    if (!finish) return;
    this.outcome = new Outcome(this.parts, race, finish, this.settle(finish), () => ({
      offers: this.offers,
      attack: this.chase?.sheets(finish.result.timeSeconds),
    }));
  }

  private settle(finish: Finish): ResultsView['summary'] {
    const { unranked, bestLap } = this;
    const { saves } = this.parts;
    if (unranked) return { kind: 'unranked', reason: message(`unranked.${unranked}`) };
    const { summary } = settleFinish(saves.profile, finish);
    const recorded = saves.apply({ kind: 'finish', finish });
    this.keepGhost = () => {
      this.keepGhost = null;
      if (bestLap) this.laps.keep(bestLap, recorded);
    };
    if (summary.kind === 'unranked') return summary;
    return { ...summary, achievements: this.claimAchievements?.() };
  }
}
