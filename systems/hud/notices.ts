import { TICK_SECONDS } from '../../components/clock';
import type { RaceEvent } from '../../components/events';
import { CALLOUTS } from '../../components/hud';
import type { RaceWorld } from '../../components/world';

const SPLIT_SECONDS = 3;
const CALLOUT_SECONDS = 1.8;

/** Starts the split or the call-out that an event causes. */
export function notice({ hud, cars }: RaceWorld, event: RaceEvent): void {
  if (event.kind === 'gate') {
    hud.splitSeconds[event.car] = event.delta ?? NaN;
    hud.splitUntil[event.car] = event.at + SPLIT_SECONDS;
  } else if (event.kind === 'lap') {
    hud.lastLapSeconds[event.car] = event.seconds;
    if (event.best) hud.bestLapWaiting[event.car] = 1;
  } else if (event.kind === 'final-lap') {
    hud.finalLapWaiting[event.car] = 1;
  } else if (event.kind === 'eliminated') {
    for (const car of cars) hud.carOutWaiting[car] = 1;
  }
}

function callOut(
  { hud }: RaceWorld,
  car: number,
  kind: (typeof CALLOUTS)[number],
  now: number,
): void {
  hud.callout[car] = CALLOUTS.indexOf(kind);
  hud.calloutUntil[car] = now + CALLOUT_SECONDS;
}

/** Takes down what has had its moment, and puts up the next call-out. */
export function expireNotices(world: RaceWorld, car: number): void {
  const { hud, clock } = world;
  const now = clock.tick * TICK_SECONDS;
  if (now >= hud.splitUntil[car]) hud.splitSeconds[car] = NaN;
  if (now < hud.calloutUntil[car]) return;
  hud.callout[car] = 0;
  if (hud.carOutWaiting[car]) {
    hud.carOutWaiting[car] = 0;
    callOut(world, car, 'car-out', now);
  } else if (hud.finalLapWaiting[car]) {
    hud.finalLapWaiting[car] = 0;
    callOut(world, car, 'final-lap', now);
  } else if (hud.bestLapWaiting[car]) {
    hud.bestLapWaiting[car] = 0;
    callOut(world, car, 'best-lap', now);
  }
}
