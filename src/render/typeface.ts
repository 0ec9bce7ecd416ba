export const FAMILY = 'Barlow Semi Condensed';
export const UPRIGHT = { fontWeight: '600', fontStyle: 'normal' } as const;
export const SLANTED = { fontWeight: '800', fontStyle: 'italic' } as const;

/** A font that never arrives must not keep the race from starting. */
const PATIENCE_MILLISECONDS = 3000;

/** A canvas does not wait for a font, so call this before lettering one. */
export async function loadTypeface(): Promise<void> {
  const loads = [UPRIGHT, SLANTED].map(({ fontStyle, fontWeight }) =>
    document.fonts.load(`${fontStyle} ${fontWeight} 16px "${FAMILY}"`),
  );
  await Promise.race([
    Promise.allSettled(loads),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
  ]);
}
