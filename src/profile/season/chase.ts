import type { RaceWorld } from '../../../components/world';
import { message, type Message } from '../../formats/message';
import { formatTime } from '../../layout/format';
import type { SeasonEntry } from './event';

/** What the HUD shows of a session's aim. */
export function seasonChase(
  { session, event, rivalLaps }: SeasonEntry,
  { checkpoint, elimination, standings }: RaceWorld,
  car: number,
): Message | null {
  if (session === 'qualifying') {
    return message('season.chase.pole', { time: formatTime(Math.min(...rivalLaps)) });
  }
  if (checkpoint.finished[car]) return null;
  const running = standings.filter((other) => !elimination.outOnLap[other]);
  if (event.format === 'elimination' && standings.length - running.length < event.laps - 1) {
    return message(running.at(-1) === car ? 'season.chase.danger' : 'season.chase.safe');
  }
  const rival = event.rivals[0].name;
  if (event.format === 'elimination') return null;
  return message(event.format === 'duel' ? 'season.chase.duel' : 'season.chase.podium', { rival });
}
