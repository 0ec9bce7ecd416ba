import { CARS } from '../../../../components/cars';
import { message, type Message } from '../../../formats/message';
import { formatTime } from '../../../layout/format';
import type { ResultsView } from '../../../menus';
import { attackSheets } from '../../../menus/rivalry/attack';
import { friendPaint, GRADE_PAINTS, OWN_PAINT } from '../../../menus/rivalry/looks';
import { GhostStore } from '../../../platform/ghosts';
import { friendKey, friendsAt, nearestTo, senderOf } from '../../../profile/records/friends';
import type { Ghost, GhostMark } from '../../../race/ghost/ghost';
import { GhostPacer } from '../../../race/ghost/pacer';
import type { Race } from '../../../race/race';
import { ghostAt, targetsFor, type Targets } from '../../../race/targets';
import { GRADES, nextGrade, type Grade } from '../../../race/targets/grades';
import type { Notes } from '../mode';
import type { GhostParts, OwnLaps } from './own-laps';
import type { RacePlan } from './plan';

const MOST_FRIENDS = 3;

interface Runner {
  pacer: GhostPacer;
  paint: string;
}

/** What a car that is alone runs against: its own best, the next target up, and friends' laps. */
export class Chase {
  /** Null in an event with thresholds of its own, and in a challenge. */
  private readonly targets: Targets | null;
  private readonly friends: Runner[] = [];
  private own: Runner | null = null;
  private target: (Runner & { grade: Grade }) | null = null;

  constructor(
    private readonly parts: GhostParts,
    private readonly plan: RacePlan,
    private readonly race: Race,
    private readonly car: number,
    private readonly laps: OwnLaps,
  ) {
    const { entry, circuit, challenge, trial } = plan;
    const { model, upgrades, weather } = laps.outing;
    const open = (entry.kind === 'quick' || entry.kind === 'daily') && !trial;
    this.targets = open && !challenge ? targetsFor(circuit, { model, ...upgrades }, weather) : null;
    this.follow();
    if (open) void this.callFriends();
  }

  get objective(): Message | null {
    const { challenge } = this.plan;
    if (challenge) {
      const { name, model, seconds } = challenge.lap;
      const lap = { time: formatTime(seconds), car: CARS[model].name };
      return name ? message('duel.objective', { ...lap, name }) : message('duel.nameless', lap);
    }
    if (!this.target) return null;
    const { grade, pacer } = this.target;
    return message('target.objective', { grade, time: formatTime(pacer.ghost.lapSeconds) });
  }

  /** The difference shown is to the challenger, or else to the player's best, or else to the target. */
  frame(alpha: number): Notes['ghost'] {
    const { world } = this.race;
    // After the line, the ghosts stay those that were raced.
    if (!world.checkpoint.finished[this.car]) this.follow();
    const runners = [this.own, this.target, ...this.friends].filter((it) => it !== null);
    const marks = runners.flatMap(({ pacer, paint }): GhostMark[] => {
      const pose = pacer.pose(world, alpha);
      return pose ? [{ pose, paint, model: pacer.ghost.model }] : [];
    });
    return { marks, delta: runners.at(0)?.pacer.delta(world) ?? null };
  }

  /** For the results of a Time Attack that has a target or a challenger. */
  sheets(seconds: number): ResultsView['attack'] {
    const { entry, circuit, challenge } = this.plan;
    const { outing, canSend } = this.laps;
    if (entry.kind !== 'quick' || (!this.targets && !challenge)) return undefined;
    const times = this.targets?.seconds ?? null;
    return attackSheets({ circuit, outing, seconds, times, challenge, canSend });
  }

  private runner(ghost: Ghost, paint: string): Runner {
    return { pacer: new GhostPacer(ghost, this.plan.circuit, this.car), paint };
  }

  private follow(): void {
    const { targets, laps } = this;
    const { record } = laps;
    if (record && !this.plan.challenge && record !== this.own?.pacer.ghost) {
      this.own = this.runner(record, OWN_PAINT);
    }
    if (!targets) return;
    const grade = nextGrade(targets.seconds, laps.gradedSeconds) ?? GRADES[GRADES.length - 1];
    if (grade === this.target?.grade) return;
    this.target = { grade, ...this.runner(ghostAt(targets, grade), GRADE_PAINTS[grade]) };
  }

  /** The challenger, and then one lap of each friend who is nearest in this weather. */
  private async callFriends(): Promise<void> {
    const { parts, laps, friends } = this;
    const { circuit, challenge } = this.plan;
    const all = friendsAt(parts.saves.profile, circuit.key);
    const called = new Set<string>();
    if (challenge) {
      const place = all.map(friendKey).indexOf(friendKey(challenge.lap));
      friends.push(this.runner(challenge.ghost, friendPaint(place)));
      called.add(senderOf(challenge.lap));
    }
    const alike = all.filter(({ weather }) => weather === laps.outing.weather);
    const store = new GhostStore(parts.saves.shelf);
    for (const lap of nearestTo(alike, challenge?.lap.seconds ?? laps.mark?.seconds ?? null)) {
      if (called.size === MOST_FRIENDS || called.has(senderOf(lap))) continue;
      const ghost = await store.find(circuit.key, lap.seconds);
      if (!ghost) continue;
      friends.push(this.runner(ghost, friendPaint(all.indexOf(lap))));
      called.add(senderOf(lap));
    }
  }
}
