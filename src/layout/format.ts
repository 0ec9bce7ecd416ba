// The figures of a timing screen, which change in every frame. Words and units are in the catalogue.

export type Units = 'kmh' | 'mph';

/** What one m/s is in each unit. */
export const PER_METRE_SECOND: Readonly<Record<Units, number>> = { kmh: 3.6, mph: 3600 / 1609.344 };

const NO_TIME = '-:--.---';

const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');

/** `1:02.345`, with hours from an hour up. What is not a time is shown as dashes. */
export function formatTime(seconds: number | null): string {
  if (seconds === null || !Number.isFinite(seconds) || seconds < 0) return NO_TIME;
  const total = Math.round(seconds * 1000);
  const hours = Math.floor(total / 3_600_000);
  const minutes = Math.floor(total / 60_000) % 60;
  const rest = `${padded(Math.floor(total / 1000) % 60, 2)}.${padded(total % 1000, 3)}`;
  return hours > 0 ? `${hours}:${padded(minutes, 2)}:${rest}` : `${minutes}:${rest}`;
}

/** `+0.412` or `-1.250`, and `+1:02.345` from a minute up. A dead heat counts as behind. */
export function formatDelta(seconds: number, decimals: 1 | 2 | 3 = 3): string {
  if (!Number.isFinite(seconds)) return '-';
  const size = Number(Math.abs(seconds).toFixed(decimals));
  const sign = seconds < 0 && size > 0 ? '-' : '+';
  if (size < 60) return sign + size.toFixed(decimals);
  const time = formatTime(size);
  return sign + time.slice(0, time.length - 3 + decimals);
}

/** A short distance in whole metres, or in yards beside miles. */
export const shortDistance = (metres: number, units: Units): number =>
  Math.round(units === 'mph' ? metres / 0.9144 : metres);

/** The whole number alone, without its unit. */
export function formatSpeed(metresPerSecond: number, units: Units): string {
  const speed = Math.abs(metresPerSecond) * PER_METRE_SECOND[units];
  return String(Number.isFinite(speed) ? Math.round(speed) : 0);
}
