import { medalIn, suggestedEvent } from '../../profile/career/career';
import { EVENTS } from '../../profile/career/events';
import { nextRound } from '../../profile/career/grand-prix';
import { SERIES_IDS } from '../../profile/career/series';
import { dailyRecord } from '../../profile/daily/rules';
import type { Entry } from '../../profile/entry';
import { t } from '../../text';
import { useMenus } from '../controller';
import { today } from '../daily/days';
import { useFetched } from '../parts/use-fetched';
import type { Onward } from '../sequel';
import { SEQUELS } from '../sequels';
import { entryTitle } from '../wording';

/** A Grand Prix under way, the career, the season, today's race, and then the weakest career medal. */
export function useNextUp(): Onward {
  const menus = useMenus();
  const { profile } = menus;
  const racing = (entry: Entry): Onward => ({
    title: entryTitle(entry),
    go: () => menus.start(entry),
  });
  const opening = (page: 'season' | 'daily'): Onward => ({
    title: t(`page.${page}`),
    go: () => menus.open(page),
  });
  const round = SERIES_IDS.map((id) => nextRound(profile, id)).find((it) => it !== null);
  const event = suggestedEvent(profile);
  const season = useFetched(round || event ? null : SEQUELS.season);
  if (round) return racing(round);
  if (event) return racing({ kind: 'career', event: event.id });
  const inSeason = season ? season.seasonOnward(menus) : opening('season');
  if (inSeason) return inSeason;
  if (!dailyRecord(profile, today()).medal) return opening('daily');
  const weakest = EVENTS.reduce((a, b) =>
    medalIn(profile, b.id) < medalIn(profile, a.id) ? b : a,
  );
  return racing({ kind: 'career', event: weakest.id });
}
