import type { JSX } from 'preact';
import { MEDAL_NAMES, type Medal } from '../../profile/career/medals';
import { say, t } from '../../text';

export const MedalBadge = ({ medal }: { medal: Medal }): JSX.Element => (
  <svg
    class="award"
    data-medal={medal}
    viewBox="0 0 40 48"
    role="img"
    aria-label={say(MEDAL_NAMES[medal])}
  >
    <path class="ribbon-back" d="M25 0h11L24 21l-9-4z" />
    <path class="ribbon" d="M4 0h11l10 17-9 4z" />
    <circle class="shade" cx="20" cy="31" r="16" />
    <circle class="metal" cx="20" cy="31" r="13" />
    <path class="shine" d="M8.7 37.5a13 13 0 0118-17.7z" />
    <path
      class="shade"
      d="M20 22l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L20 36.1l-5.6 3.1 1.2-6.3-4.6-4.3 6.3-.8z"
    />
  </svg>
);

export function Trophy({ medal }: { medal: Medal }): JSX.Element {
  const label = medal ? t('medal.trophy', { metal: MEDAL_NAMES[medal] }) : t('medal.noTrophy');
  return (
    <svg class="award" data-medal={medal} viewBox="0 0 48 48" role="img" aria-label={label}>
      <path class="handles" d="M12 8H4c0 9 4 13 11 14M36 8h8c0 9-4 13-11 14" />
      <path class="shade" d="M21 27h6v7l5 4H16l5-4z" />
      <path class="metal" d="M11 3h26v12c0 8-6 14-13 14s-13-6-13-14z" />
      <path class="shine" d="M14 6h5v9c0 4 1 8 3 11-5-1-8-6-8-11z" />
      <path class="shade" d="M9 1h30v4H9z" />
      <path class="plinth" d="M12 38h24l2 9H10z" />
      <path class="metal" d="M18 41h12v3H18z" />
    </svg>
  );
}

export const Credits = ({ amount, gain }: { amount: number; gain?: boolean }): JSX.Element => (
  <span class="credits">
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path class="coin" d="M10 0l8.7 5v10L10 20l-8.7-5V5z" />
      <path class="coin-mark" d="M13.2 7a4.4 4.4 0 100 6" />
    </svg>
    {t(gain ? 'credits.gain' : 'credits.amount', { amount })}
    <span class="unseen"> {t('credits.unit', { amount })}</span>
  </span>
);
