import { FIRST_TICK } from '../../../components/clock';
import type { RaceInput } from '../../../components/inputs';
import type { Race, SavedRace } from '../race';

/** The race is saved this often. In Practice a rewind goes back in every frame, and must be quick. */
const SAVE_TICKS = { practice: 32, otherwise: 256 };
/** Of saves older than this, which is 32 s, one in so many ticks is kept. */
const RECENT_TICKS = 15 * SAVE_TICKS.otherwise;

/** What it takes to put a race back to any earlier tick: some saves, and every input. */
export class History {
  /** The furthest tick that the kept inputs lead to. After going back, it lies ahead. */
  furthest: number;
  private saves: SavedRace[];
  private readonly saveTicks: number;
  private readonly inputs = new Map<number, readonly RaceInput[]>();

  constructor(private readonly race: Race) {
    this.saves = [race.save()];
    this.saveTicks = SAVE_TICKS[race.setup.kind === 'practice' ? 'practice' : 'otherwise'];
    this.furthest = race.now;
    race.watchers.add((_, inputs) => this.note(inputs));
  }

  /** What entered the race as that tick began. */
  inputsAt(tick: number): readonly RaceInput[] {
    return this.inputs.get(tick) ?? [];
  }

  goBackTo(tick: number): void {
    const { race, saves } = this;
    race.restore(saves.findLast((saved) => saved.tick <= tick) ?? saves[0]);
    while (race.now < tick) race.tick(this.inputsAt(race.now));
  }

  /** The race is to go another way from here. */
  forgetFuture(): void {
    while (this.furthest > this.race.now) this.inputs.delete(--this.furthest);
  }

  private note(inputs: readonly RaceInput[]): void {
    const { now } = this.race;
    if (inputs.length > 0) this.inputs.set(now - 1, inputs);
    else if (now <= this.furthest) this.inputs.delete(now - 1);
    this.furthest = Math.max(this.furthest, now);
    if ((now - FIRST_TICK) % this.saveTicks !== 0) return;
    const worthKeeping = ({ tick }: SavedRace): boolean =>
      tick < now && (now - tick <= RECENT_TICKS || (tick - FIRST_TICK) % RECENT_TICKS === 0);
    this.saves = [...this.saves.filter(worthKeeping), this.race.save()];
  }
}
