import { message } from '../../../formats/message';
import { formatTime } from '../../../layout/format';
import type { Player, Turn } from '../../../profile/party/turns';
import { ghostOf } from '../../../race/ghost/from-footage';
import type { Ghost } from '../../../race/ghost/ghost';
import { GhostPacer } from '../../../race/ghost/pacer';
import { Recorder } from '../../../race/replay/recorder';
import type { RaceSetup } from '../../../race/setup';
import type { Controls, Intent, Mode, Picture } from '../mode';
import { FLOURISH_SECONDS, SharedRace, type PartyParts } from './shared-race';

export interface TurnHost {
  /** Each player's best lap so far, fastest first. */
  ghosts: (Player & { ghost: Ghost })[];
  restart(): void;
  finish(lap: Omit<Turn, 'player'>): void;
}

/** One player's flying lap, against the ghosts of those before. */
export class TurnLap extends SharedRace implements Mode {
  private readonly recorder = new Recorder(this.live.race);
  private readonly pacers: GhostPacer[];
  private flourishLeft = FLOURISH_SECONDS;

  constructor(
    parts: PartyParts,
    setup: RaceSetup,
    private readonly host: TurnHost,
  ) {
    super(parts, setup);
    const { car } = this.subject.viewpoint;
    this.pacers = host.ghosts.map(({ ghost }) => new GhostPacer(ghost, setup.circuit, car));
  }

  get picture(): Picture {
    const { world, viewpoint } = this.subject;
    const { ghosts } = this.host;
    const marks = this.pacers.flatMap((pacer, i) => {
      const pose = pacer.pose(world, viewpoint.alpha);
      return pose ? [{ pose, model: pacer.ghost.model, paint: ghosts[i].paint }] : [];
    });
    const leader = ghosts.at(0);
    const notes = {
      badge: world.entrants[viewpoint.car].name,
      objective:
        leader &&
        message('pass.toBeat', { name: leader.name, time: formatTime(leader.ghost.lapSeconds) }),
      ghost: { marks, delta: this.pacers.at(0)?.delta(world) ?? null },
    };
    return { viewpoint, notes, seat: { drives: true, rewind: null, device: this.parts.devices } };
  }

  advance(seconds: number, { command }: Controls): boolean {
    const { live, subject, parts } = this;
    const { car } = subject.viewpoint;
    live.drive(car, command);
    live.advance(seconds);
    const lap = subject.look().find((event) => event.kind === 'lap');
    if (lap && !this.over) {
      this.over = true;
      const ghost = ghostOf(this.recorder.glimpse(), lap, subject.world.entrants[car].model);
      this.host.finish({ seconds: lap.seconds, ghost });
    }
    if (!this.over || (this.flourishLeft -= seconds) > 0) return true;
    parts.menus.guard();
    parts.send({ kind: 'quit' });
    return false;
  }

  override handle(intent: Intent): boolean {
    if (intent.kind === 'recover') this.recoverCar(this.subject.viewpoint.car);
    if (intent.kind === 'restart' && !this.over && this.parts.menus.page === null) this.restart();
    return super.handle(intent);
  }

  protected restart(): void {
    this.host.restart();
  }
}
