import type { Quality } from '../../render/quality';

const LEVELS: readonly Quality[] = ['high', 'medium', 'low'];
const LOWEST = LEVELS.length - 1;

/** A faster screen is not worth a worse picture. */
const TARGET_SECONDS = 1 / 60;
/** The menus skip frames on purpose, and may show as few as 25 a second. */
const MENU_TARGET_SECONDS = 1 / 24;
/** A browser that saves power holds frames to 30 a second, and none holds them to fewer. */
const SLOWEST_CAP_SECONDS = 1 / 28;
/** Frames this much longer than the target are too slow, and this much longer are still as good. */
const SLOW = 1.2;
const AS_GOOD = 1.06;

/** Frames are judged in spells of at least this many seconds, and this many frames. */
const SPELL_SECONDS = 0.75;
const SPELL_FRAMES = 3;
const SLOW_SPELLS_TO_LOWER = 2;

/** How long frames must be smooth before a level is tried again. Each fall from it adds more. */
const PATIENCE = { firstSeconds: 12, growth: 3, mostSeconds: 900 };

/**
 * Chooses the best picture at which frames keep their rate. Frame times cannot show power to spare,
 * nor tell a capped screen from a busy one, so it finds out both by trying another level.
 */
export class QualityGovernor {
  private level = 0;
  /** The frame time that this screen allows. */
  private targetSeconds = TARGET_SECONDS;
  private spell = { frames: 0, seconds: 0, longest: 0 };
  private slowSpells = 0;
  private smoothSeconds = 0;
  /** For each level: the frame time that made this descent leave it, and the wait to try it again. */
  private readonly leftAt = LEVELS.map(() => Infinity);
  private readonly patience = LEVELS.map(() => 0);

  get quality(): Quality {
    return LEVELS[this.level];
  }

  /** Takes the time since the last frame. A `paced` frame was held back on purpose. */
  observe(seconds: number, paced: boolean): void {
    if (!(seconds > 0 && seconds < Infinity)) return;
    const { spell } = this;
    spell.frames++;
    spell.seconds += seconds;
    spell.longest = Math.max(spell.longest, seconds);
    // The longest frame is left out, since one hitch says nothing of the rest.
    const counted = spell.seconds - spell.longest;
    if (counted < SPELL_SECONDS || spell.frames < SPELL_FRAMES) return;
    this.spell = { frames: 0, seconds: 0, longest: 0 };
    this.judge(counted / (spell.frames - 1), counted, paced);
  }

  private judge(frameSeconds: number, spellSeconds: number, paced: boolean): void {
    const target = paced ? MENU_TARGET_SECONDS : this.targetSeconds;
    if (frameSeconds > target * SLOW) {
      this.smoothSeconds = 0;
      if (++this.slowSpells >= SLOW_SPELLS_TO_LOWER) this.lower(frameSeconds);
      return;
    }
    this.slowSpells = 0;
    if (paced) return;
    this.leftAt.fill(Infinity);
    // The cap has been lifted.
    if (frameSeconds * SLOW < target) this.targetSeconds = Math.max(TARGET_SECONDS, frameSeconds);
    this.smoothSeconds = frameSeconds <= target * AS_GOOD ? this.smoothSeconds + spellSeconds : 0;
    if (this.level > 0 && this.smoothSeconds >= this.patience[this.level - 1]) {
      this.level--;
      this.smoothSeconds = 0;
    }
  }

  private lower(frameSeconds: number): void {
    const { level, patience, leftAt } = this;
    this.slowSpells = 0;
    if (level < LOWEST) {
      const longer = Math.max(PATIENCE.firstSeconds, patience[level] * PATIENCE.growth);
      patience[level] = Math.min(PATIENCE.mostSeconds, longer);
      leftAt[level] = frameSeconds;
      this.level++;
      return;
    }
    // A level that was just as fast shows that the picture is not what holds the frames back.
    const asFast = leftAt.findIndex((seconds) => seconds <= frameSeconds * AS_GOOD);
    if (asFast < 0 || frameSeconds > SLOWEST_CAP_SECONDS) return;
    this.targetSeconds = frameSeconds;
    this.level = asFast;
    leftAt.fill(Infinity);
  }
}
