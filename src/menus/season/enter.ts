import { hasQualifying, type SeasonEntry, type SeasonEvent } from '../../profile/season/event';
import { asMetBy, dueSession, rivalLap } from '../../profile/season/progress';
import { seasonCar } from '../../profile/season/rules';
import { say } from '../../text';
import type { MenuController } from '../controller';
import type { Onward } from '../sequel';

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function driveRivals(menus: MenuController, event: SeasonEvent): Promise<number[]> {
  const circuit = await menus.services.library.load(event.circuit);
  const laps: number[] = [];
  for (const rival of hasQualifying(event) ? event.rivals : []) {
    // Each in a task of its own, so that a slow phone still draws.
    await nextTask();
    laps.push(rivalLap(event, circuit, rival));
  }
  return laps;
}

/** Starts a session once the rivals have set their laps, unless the player has moved on by then. */
export function enterRound(
  menus: MenuController,
  planned: SeasonEvent,
  session: SeasonEntry['session'],
): void {
  const { navigation, lastEntry } = menus;
  const event = asMetBy(menus.profile, planned);
  const known =
    lastEntry?.kind === 'season' && JSON.stringify(lastEntry.event) === JSON.stringify(event);
  (known ? Promise.resolve(lastEntry.rivalLaps) : driveRivals(menus, event)).then(
    (rivalLaps) => {
      if (menus.navigation === navigation && menus.lastEntry === lastEntry) {
        menus.start({ kind: 'season', session, event, rivalLaps });
      }
    },
    (error: unknown) => menus.refuse(error),
  );
}

/** Straight to the grid, or to the event's card if the player would come in another car than it suits. */
export function onwardTo(menus: MenuController, event: SeasonEvent): Onward {
  const go = (): void => {
    const { profile, page, picks, services } = menus;
    if (seasonCar(profile, event) === event.car) {
      return enterRound(menus, event, dueSession(profile, event));
    }
    picks.set('season', event);
    if (page === 'results') services.send({ kind: 'quit', to: 'season' });
    else menus.open('season');
  };
  return { title: say(event.name), go };
}
