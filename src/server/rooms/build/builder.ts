import { fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_IDS } from '../../../circuit/built-in';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { MOST_BYTES } from '../../../net/limits';
import { readJson } from '../../../net/wire';
import { BUILD } from '../limits';
import { buildVenue, type Built, type Venue } from './venue';

function buildApart(
  start: typeof fork,
  script: string,
  bytes: Uint8Array,
  signal: AbortSignal,
): Promise<Venue> {
  const child = start(script, {
    execArgv: [...process.execArgv, `--max-old-space-size=${BUILD.megabytes}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    timeout: BUILD.seconds * 1000,
    signal,
  });
  return new Promise<Venue>((resolve, reject) => {
    child.on('message', (built: Built) =>
      'venue' in built ? resolve(built.venue) : reject(new BadInput(built.refused)),
    );
    child.on('error', reject);
    child.on('exit', () => reject(new BadInput(message('online.notBuilt'))));
    child.send(bytes);
  }).finally(() => child.kill());
}

/**
 * Builds rooms' circuits. The game's own are built once and shared. Any other has a process to
 * itself, so that however heavy it is, the races in this one go on.
 */
export class Builder {
  private readonly builtIn = new Map<string, Venue>();
  private readonly waiting = new Set<() => void>();
  private running = 0;

  /** `script` is src/cli/build-circuit.ts, or its bundle. */
  constructor(
    private readonly script: string,
    private readonly start = fork,
  ) {}

  own(id: string): Venue {
    const venue = this.builtIn.get(id) ?? buildVenue({ id });
    this.builtIn.set(id, venue);
    return venue;
  }

  /** The signal takes it out of the queue, or ends its process. */
  readonly build = async (bytes: Uint8Array, signal: AbortSignal): Promise<Venue> => {
    // A long one is not even parsed here.
    const json = bytes.length <= MOST_BYTES.request ? readJson(bytes) : null;
    const id = BUILT_IN_IDS.find((it) => it === (json as { id?: unknown } | null)?.id);
    if (id) return this.own(id);

    if (this.running < BUILD.atOnce) this.running++;
    else await this.turn(signal);
    const held = sleep(BUILD.leastSeconds * 1000);
    try {
      return await buildApart(this.start, this.script, bytes, signal);
    } finally {
      void held.then(() => this.passTurn());
    }
  };

  private turn(signal: AbortSignal): Promise<void> {
    if (this.waiting.size >= BUILD.mostWaiting) throw new BadInput(message('online.ended.busy'));
    return new Promise((resolve, reject) => {
      this.waiting.add(resolve);
      signal.addEventListener('abort', () => {
        this.waiting.delete(resolve);
        reject(signal.reason);
      });
    });
  }

  private passTurn(): void {
    const [next] = this.waiting;
    if (this.waiting.delete(next)) next();
    else this.running--;
  }
}
