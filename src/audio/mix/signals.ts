import type { RaceEvent } from '../../../components/events';
import type { SignalSound } from '../sounds';

/** One crossing of the line can be a gate, a lap and the finish. Only the last here is heard. */
const PRECEDENCE: readonly SignalSound[] = [
  'gate',
  'recovery',
  'lap',
  'best-lap',
  'final-lap',
  'finish',
  'light',
  'go',
];

function signalOf(event: RaceEvent, car: number): SignalSound | null {
  if (event.kind === 'light') return event.count > 0 ? 'light' : 'go';
  // The bell that tells of a final lap also tells everybody that a car is out.
  if (event.kind === 'eliminated') return 'final-lap';
  if (event.kind === 'contact' || event.car !== car) return null;
  return event.kind === 'lap' && event.best ? 'best-lap' : event.kind;
}

/** The one signal that a frame's events give to the driver of `car`. */
export function signalFor(events: readonly RaceEvent[], car: number): SignalSound | null {
  let rank = -1;
  for (const event of events) {
    const signal = signalOf(event, car);
    if (signal) rank = Math.max(rank, PRECEDENCE.indexOf(signal));
  }
  return rank < 0 ? null : PRECEDENCE[rank];
}
