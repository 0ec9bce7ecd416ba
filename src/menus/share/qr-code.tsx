import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../text';

/** A longer link needs squares too fine for a camera to read off a phone's screen. */
export const MOST_QR_CHARACTERS = 2000;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [link]);
  return (
    <svg class="share-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share.code')}>
      <path d={path} />
    </svg>
  );
}
