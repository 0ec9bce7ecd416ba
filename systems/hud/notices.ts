import { TICK_SECONDS } from '../../components/clock';
import type { RaceEvent } from '../../components/events';
import type { Callout } from '../../components/hud-model';
import type { RaceWorld } from '../../components/world';

const SPLIT_SECONDS = 3;
const CALLOUT_SECONDS = 1.8;

/** Shows splits and call-outs for a moment after the events that cause them. */
export function createNotices(world: RaceWorld): () => void {
  const { hud, events, clock, checkpoint } = world;
  const waiting: Callout[] = [];
  let lastSeen: RaceEvent | undefined;
  let followed = hud.car;
  let splitUntil = 0;
  let calloutUntil = 0;

  function notice(event: RaceEvent): void {
    if (!('car' in event) || event.car !== hud.car) return;
    if (event.kind === 'gate') {
      hud.splitSeconds = event.delta;
      splitUntil = event.at + SPLIT_SECONDS;
    }
    if (event.kind === 'lap' && event.best)
      waiting.push({ kind: 'best-lap', seconds: event.seconds });
    if (event.kind === 'final-lap') waiting.unshift({ kind: 'final-lap' });
  }

  return () => {
    if (followed !== hud.car) {
      followed = hud.car;
      waiting.length = splitUntil = calloutUntil = 0;
    }
    // The list still holds the events of earlier ticks in the same frame.
    const first = lastSeen ? events.lastIndexOf(lastSeen) + 1 : 0;
    for (let i = first; i < events.length; i++) notice(events[i]);
    lastSeen = events.at(-1);

    const now = clock.tick * TICK_SECONDS;
    if (now >= splitUntil) hud.splitSeconds = null;
    if (checkpoint.finished[hud.car]) {
      const place = checkpoint.place[hud.car];
      const shown = hud.callout?.kind === 'finish' && hud.callout.place === place;
      if (!shown) hud.callout = { kind: 'finish', place };
    } else if (now >= calloutUntil) {
      hud.callout = waiting.shift() ?? null;
      if (hud.callout) calloutUntil = now + CALLOUT_SECONDS;
    }
  };
}
