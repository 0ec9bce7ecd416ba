import type { JSX } from 'preact';
import {
  ACHIEVEMENT_IDS,
  earnedBy,
  GOALS,
  progressOf,
  type AchievementId,
} from '../../profile/achievements/achievements';
import { FEWEST_RIVALS } from '../../profile/achievements/feats';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Frame, Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import './achievements.css';

function Achievement({ id }: { id: AchievementId }): JSX.Element {
  const goal = GOALS[id];
  const value = progressOf(useMenus().profile, id);
  const earned = value === goal;
  const name = t(`achievement.${id}`);
  return (
    <li class={earned ? 'card achievement earned' : 'card achievement'}>
      <Icon name="star" />
      <h2>{name}</h2>
      <small>{earned ? t('achievement.done') : t('achievement.progress', { value, goal })}</small>
      <p class="muted">{t(`achievement.${id}.brief`, { goal })}</p>
      <progress aria-label={name} value={value} max={goal} />
    </li>
  );
}

export function AchievementsPage(): JSX.Element {
  const earned = earnedBy(useMenus().profile).length;
  return (
    <Frame
      title={t('page.achievements')}
      subtitle={t('achievement.count', { earned, all: ACHIEVEMENT_IDS.length })}
      class="achievements"
    >
      <Scroller label={t('achievement.list')}>
        <ul class="cards">
          {ACHIEVEMENT_IDS.map((id) => (
            <Achievement key={id} id={id} />
          ))}
        </ul>
        <p class="muted">{t('achievement.rules', { rivals: FEWEST_RIVALS })}</p>
      </Scroller>
    </Frame>
  );
}
