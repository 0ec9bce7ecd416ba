import type { JSX } from 'preact';
import type { Profile } from '../../profile/profile';
import { same } from '../../profile/save/document';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Toggle } from '../parts/fields';
import { formatCount, formatDuration } from '../wording';
import './saves.css';

export const outlineOf = ({ credits, cars }: Profile): { credits: number; cars: number } => ({
  credits,
  cars: Object.keys(cars).length,
});

const FIGURES = {
  credits: ({ credits }) => formatCount(credits),
  cars: ({ cars }) => formatCount(Object.keys(cars).length),
  medals: ({ events, season, dailies }) =>
    formatCount(
      [events, season, dailies]
        .flatMap<{ medal: number }>(Object.values)
        .filter(({ medal }) => medal).length,
    ),
  finishes: ({ totals }) => formatCount(totals.finishes),
  records: ({ records }) => formatCount(Object.keys(records).length),
  time: ({ totals }) => formatDuration(totals.seconds),
} satisfies Record<string, (profile: Profile) => string>;

const NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

interface ComparisonProps {
  other: Profile;
  /** What to call `other`. */
  heading: string;
  takesSettings: boolean;
  onTakesSettings(takes: boolean): void;
}

/** The career in play beside one that would replace it, and the choice of whose settings to use. */
export function Comparison({ other, heading, ...choice }: ComparisonProps): JSX.Element {
  const { profile, services } = useMenus();
  const rows = [
    [t('save.compare.present'), profile],
    [heading, other],
  ] as const;
  return (
    <>
      <div class="careers">
        {rows.map(([name, career]) => (
          <section key={name} aria-label={name}>
            <h3>{name}</h3>
            <dl class="figures">
              {NAMES.map((figure) => (
                <div key={figure}>
                  <dt>{t(`save.figure.${figure}`)}</dt>
                  <dd>{FIGURES[figure](career)}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      {!services.saves.known && <p class="problem">{t('save.compare.unknown')}</p>}
      {!same(profile.settings, other.settings) && (
        <Toggle
          label={t('save.compare.settings')}
          value={choice.takesSettings}
          onChange={choice.onTakesSettings}
        />
      )}
    </>
  );
}
