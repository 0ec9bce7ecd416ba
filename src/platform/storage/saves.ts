import { applyOnce, hasApplied, type Change } from '../../profile/save/change';
import { NEW_PROFILE, type ChangeId, type Profile } from '../../profile/profile';
import type { SaveStatus } from '../../profile/save/save-status';
import { browserBackend, type Backend } from './backend';
import { NoAnswer, withDeadlines, within } from './deadline';
import { GuardedShelf } from './shelf';
import { KEYS, readCopy, readStored, setAside, type Stored } from './stored-profile';

/** The game starts without its profile after this long, and takes it up when it comes. */
const BOOT_MS = 1500;
const RETRY_MS = [1000, 2000, 5000, 15_000];
/** Without locks, another tab's write can undo ours. For this long we would notice, and redo it. */
const WATCH_MS = 10_000;

const NEWER = 'Not saving: your save is from a newer Late Apex. Update the game to go on with it.';

const NOTICES: Partial<Record<Stored['condition'], string>> = {
  'from-copy': 'Your save could not be read. It is set aside, and the last good copy is in use.',
  'from-nothing': 'Your save could not be read. It is set aside, and a new one is in use.',
};

function describe(error: unknown): string {
  const full = error instanceof Error && /quota/i.test(error.name);
  const cause = error instanceof NoAnswer ? 'is not answering' : full ? 'is full' : 'is blocked';
  return `Not saving: this browser's storage ${cause}. You can play on, and export your save from Profile.`;
}

interface Logged {
  id: ChangeId;
  change: Change;
  /** When storage was first seen to hold it. */
  writtenAt: number | null;
}

/** The profile in play is always the stored one with this page's unwritten changes on top. */
export class Saves {
  profile: Profile = NEW_PROFILE;
  status: SaveStatus = { kind: 'saving' };
  /** What the last import or reset replaced. */
  previous: Profile | null = null;
  /** Set when a stored document had to be set aside. */
  notice: string | null = null;
  readonly shelf: GuardedShelf;

  private readonly backend: Backend;
  private readonly writer = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly listeners = new Set<() => void>();
  /** Set while the stored save is from a newer release, when nothing at all is written. */
  private readOnly = false;
  private log: Logged[] = [];
  private serial = 0;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> = Promise.resolve();
  private queued: Promise<void> | null = null;

  constructor(backend: Backend) {
    this.backend = withDeadlines(backend);
    this.shelf = new GuardedShelf(
      this.backend,
      () => this.save(),
      (error) => this.fail(error),
    );
    backend.onAnnouncement(() => void this.sync());
  }

  /** Hears of every change of profile, status or notice. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Shows in `profile` at once. Resolves when one attempt to store it has ended, either way. */
  apply(change: Change): Promise<void> {
    const id = { writer: this.writer, serial: ++this.serial };
    if (change.kind === 'replace') this.previous = this.profile;
    this.log.push({ id, change, writtenAt: null });
    this.profile = applyOnce(this.profile, id, change);
    return this.save();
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

  private save(): Promise<void> {
    const attempt = this.sync();
    this.publish(this.status.kind === 'saved' ? { kind: 'saving' } : this.status);
    return attempt;
  }

  private async attempt(): Promise<void> {
    clearTimeout(this.retry);
    try {
      await this.backend.exclusively(() => this.exchange());
    } catch (error) {
      return this.fail(error);
    }
    this.failures = 0;
    if (this.readOnly) return this.publish({ kind: 'not-saving', message: NEWER });
    const behind = this.shelf.dirty || this.log.some(({ writtenAt }) => writtenAt === null);
    this.publish({ kind: behind ? 'saving' : 'saved' });
  }

  private async exchange(): Promise<void> {
    const stored = await readStored(this.backend);
    const now = performance.now();
    this.log = this.log.filter(({ writtenAt }) => now - (writtenAt ?? now) < WATCH_MS);
    this.readOnly = stored.condition === 'newer';

    const batch = [...this.log];
    let next = stored.profile;
    let replaced: Profile | null = null;
    for (const { id, change } of batch) {
      if (change.kind === 'replace' && !hasApplied(next, id)) replaced = next;
      next = applyOnce(next, id, change);
    }
    // An unchanged profile keeps its identity, which is how subscribers tell.
    if (JSON.stringify(next) !== JSON.stringify(this.profile)) {
      this.profile = next;
      this.publish(this.status);
    }
    if (this.readOnly) return;

    try {
      if (stored.condition !== 'sound') await setAside(this.backend, stored.document);
      this.notice = NOTICES[stored.condition] ?? this.notice;
      if (replaced) await this.backend.set(KEYS.previous, replaced);
      const changed = next !== stored.profile || stored.condition !== 'sound';
      if (changed) await this.write(next);
      // A write that seemed to fail may have landed, with nothing left to write but this to say.
      if (changed || batch.some(({ writtenAt }) => writtenAt === null)) this.backend.announce();
      for (const logged of batch) logged.writtenAt ??= performance.now();
    } finally {
      // Deleting from the shelf is how a player makes room when storage is full.
      await this.shelf.write();
    }
    this.previous = replaced ?? (await readCopy(this.backend, KEYS.previous));
  }

  private async write(profile: Profile): Promise<void> {
    await this.backend.set(KEYS.profile, profile);
    // The profile is safe by now, so a copy that fails is no failure to save.
    await this.backend.set(KEYS.lastGood, profile).catch((error: unknown) => {
      console.warn('The spare copy of the profile was not written.', error);
    });
  }

  private fail(error: unknown): void {
    console.warn('Storage failed, and will be tried again.', error);
    clearTimeout(this.retry);
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.retry = setTimeout(() => void this.sync(), delay);
    this.publish({ kind: 'not-saving', message: describe(error) });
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
