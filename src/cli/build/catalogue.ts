import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

const ENGLISH = path.join(import.meta.dirname, '../../../assets/text/en.json');

export const english = (): Record<string, string> => JSON.parse(readFileSync(ENGLISH, 'utf8'));

/** What is shown before the catalogue has come: `%html.key%` in the page, and the error panel's text. */
export const earlyText = (): Plugin => ({
  name: 'early-text',
  resolveId: { filter: { id: /^virtual:panel-text$/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:panel-text$/ },
    handler() {
      this.addWatchFile(ENGLISH);
      const entries = Object.entries(english()).filter(([key]) => key.startsWith('panel.'));
      return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
    },
  },
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(/%(html\.\w+)%/g, (_, key: string) =>
        english()[key].replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`),
      ),
  },
});
