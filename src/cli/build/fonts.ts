import type { Plugin } from 'vite';
import subsetFont from 'subset-font';

const LAST_CODE_POINT = 0x2fff;
/** Those that the game uses. The rest, and the hinting, are half of each file. */
const FEATURES = ['kern', 'tnum', 'mark', 'ccmp'];

/** Makes the typeface lighter. It keeps every character. */
export const leanFonts = (): Plugin => ({
  name: 'lean-fonts',
  apply: 'build',
  async generateBundle(_, bundle) {
    const text = String.fromCodePoint(...Array(LAST_CODE_POINT + 1).keys());
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      file.source = await subsetFont(Buffer.from(file.source), text, {
        targetFormat: 'woff2',
        noHinting: true,
        keepFeatures: FEATURES,
      });
    }
  },
});
