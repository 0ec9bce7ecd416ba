import { formatTime } from '../../layout/format';
import { MEDAL_NAMES } from '../../profile/career/medals';
import { dailyMedal } from '../../profile/daily/rules';
import { t } from '../../text';
import type { MenuController } from '../controller';
import { MedalBadge } from '../parts/awards';
import type { Sequel } from '../sequel';
import type { ResultsView } from '../services';
import { DailyThresholds, ShareDay } from './parts';

export function sequelOf(_: MenuController, { entry, result }: ResultsView): Sequel | null {
  if (entry?.kind !== 'daily') return null;
  const medal = dailyMedal(entry, result.timeSeconds);
  const advice =
    medal === 3
      ? t('rewards.best')
      : t('rewards.needs', {
          metal: MEDAL_NAMES[medal + 1],
          threshold: formatTime(entry.thresholds[medal]),
        });
  const verdict = (
    <div class="verdict">
      <MedalBadge medal={medal} />
      <div>
        <h2>{medal ? t('medal.won', { metal: MEDAL_NAMES[medal] }) : t('medal.none')}</h2>
        <p>
          {t('rewards.time', { time: formatTime(result.timeSeconds) })}{' '}
          <span class="muted">· {advice}</span>
        </p>
      </div>
    </div>
  );
  const sheet = (
    <div class="card rewards">
      <DailyThresholds entry={entry} />
      <ShareDay {...entry} />
    </div>
  );
  return { verdict, sheet, next: null };
}
