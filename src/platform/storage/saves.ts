import type { ChangeId, Profile } from '../../profile/profile';
import type { Change } from '../../profile/save/change';
import { same } from '../../profile/save/document';
import { advance, NEW_SAVE, type Save } from '../../profile/save/save';
import type { SaveStatus } from '../../profile/save/save-status';
import { say, t } from '../../text';
import type { Backend } from './backend';
import { browserBackend } from './browser-backend';
import { NoAnswer, withDeadlines, within } from './deadline';
import { readStraySave, rescueStrays } from './rescue';
import { GuardedShelf } from './shelf';
import { readStored, writeSave } from './stored-save';

/** The game starts without its profile after this long, and takes it up when it comes. */
const BOOT_MS = 1500;
const RETRY_MS = [1000, 2000, 5000, 15_000];
/** Without locks, another tab's write can undo ours. For this long we would notice, and redo it. */
const WATCH_MS = 10_000;

function causeOf(error: unknown): 'silent' | 'full' | 'blocked' {
  if (error instanceof NoAnswer) return 'silent';
  return error instanceof Error && /quota/i.test(error.name) ? 'full' : 'blocked';
}

interface Logged {
  id: ChangeId;
  change: Change;
  /** When storage was first seen to hold it. */
  writtenAt: number | null;
}

/** The save in play is always the stored one with this page's unwritten changes on top. */
export class Saves {
  save: Save = NEW_SAVE;
  status: SaveStatus = { kind: 'saving' };
  /** Set when a stored document had to be set aside, or a lost one was found. */
  notice: string | null = null;
  /** False while `save` is a stand-in, because storage has not been read or is a newer game's. */
  known = false;
  readonly shelf: GuardedShelf;

  private readonly backend: Backend;
  private readonly writer = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly listeners = new Set<() => void>();
  /** Set while the stored save is from a newer release, when nothing at all is written. */
  readOnly = false;
  private log: Logged[] = [];
  private serial = 0;
  /** Since the last success. */
  private retries = 0;
  private retry: ReturnType<typeof setTimeout> | null = null;
  private running: Promise<void> = Promise.resolve();
  private queued: Promise<void> | null = null;

  constructor(backend: Backend) {
    this.backend = withDeadlines(backend);
    this.shelf = new GuardedShelf(
      this.backend,
      () => this.store(),
      (error) => this.fail(error),
    );
    backend.onAnnouncement((shelfKeys) => {
      if (shelfKeys.length > 0) this.shelf.tellWatchers(shelfKeys);
      void this.sync();
    });
  }

  get profile(): Profile {
    return this.save.profile;
  }

  /** Hears of every change of profile, status or notice. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Shows in `profile` at once. Resolves when one attempt to store it has ended, either way. */
  apply(change: Change): Promise<void> {
    const id = { writer: this.writer, serial: ++this.serial };
    this.log.push({ id, change, writtenAt: null });
    this.save = advance(this.save, id, change);
    return this.store();
  }

  /** Rereads storage and writes what it lacks. Calls made during one attempt share the next. */
  sync(): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = null;
      return this.attempt();
    });
    this.running = this.queued;
    return this.queued;
  }

  private store(): Promise<void> {
    const attempt = this.sync();
    this.publish(this.status.kind === 'saved' ? { kind: 'saving' } : this.status);
    return attempt;
  }

  private async attempt(): Promise<void> {
    try {
      await this.backend.exclusively(() => this.exchange());
    } catch (error) {
      // Where the database never opens, the strays are all that the player has.
      if (!this.known && !this.readOnly) this.playOn((await readStraySave(this.backend)).save);
      return this.fail(error);
    }
    this.retries = 0;
    if (this.readOnly) return this.publish({ kind: 'not-saving', message: t('save.readOnly') });
    const behind = this.shelf.dirty || this.log.some(({ writtenAt }) => writtenAt === null);
    this.publish({ kind: behind ? 'saving' : 'saved' });
  }

  private async exchange(): Promise<void> {
    // A rescue that fails, as for want of room, must hold up no other saving.
    const [rescue] = await Promise.allSettled([this.rescue()]);
    const stored = await readStored(this.backend);
    const now = performance.now();
    this.log = this.log.filter(({ writtenAt }) => now - (writtenAt ?? now) < WATCH_MS);
    this.readOnly = stored.condition === 'newer';
    this.known = !this.readOnly;

    const batch = [...this.log];
    const next = this.playOn(stored.save);
    this.shelf.tellWatchers([]);
    if (stored.condition === 'newer') return;

    try {
      const changed = next !== stored.save || stored.condition !== 'sound';
      if (changed) await writeSave(this.backend, stored, next);
      if (stored.condition !== 'sound') this.notice = t(`save.unreadable.${stored.condition}`);
      // A write that seemed to fail may have landed, with nothing left to write but this to say.
      if (changed || batch.some(({ writtenAt }) => writtenAt === null)) this.backend.announce([]);
      for (const logged of batch) logged.writtenAt ??= performance.now();
    } finally {
      // Deleting from the shelf is how a player makes room when storage is full.
      await this.shelf.write();
    }
    if (rescue.status === 'rejected') throw rescue.reason;
  }

  private async rescue(): Promise<void> {
    const news = await rescueStrays(this.backend);
    if (!news) return;
    this.notice = say(news);
    this.backend.announce([]);
  }

  /** Returns `base` with this page's changes on top. */
  private playOn(base: Save): Save {
    const next = this.log.reduce((save, { id, change }) => advance(save, id, change), base);
    // An unchanged profile keeps its identity, which is how subscribers tell.
    if (!same(next, this.save)) {
      this.save = next;
      this.publish(this.status);
    }
    return next;
  }

  private fail(error: unknown): void {
    console.warn('Storage failed, and will be tried again.', error);
    const tryAgain = (): void => {
      this.retry = null;
      this.retries++;
      void this.sync();
    };
    // One outage fails many calls, and they must not put the retry off.
    this.retry ??= setTimeout(tryAgain, RETRY_MS[Math.min(this.retries, RETRY_MS.length - 1)]);
    this.publish({ kind: 'not-saving', message: t(`save.failing.${causeOf(error)}`) });
  }

  private publish(status: SaveStatus): void {
    this.status = status;
    for (const listener of this.listeners) listener();
  }
}

/** Never rejects, and never keeps the game waiting for long. */
export async function openSaves(backend = browserBackend()): Promise<Saves> {
  const saves = new Saves(backend);
  await within(BOOT_MS, saves.sync()).catch(() => undefined);
  return saves;
}
