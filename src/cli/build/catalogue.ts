import { readFileSync } from 'node:fs';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Plugin } from 'vite';
import { isPlain } from '../../text/translator.ts';

const ENGLISH = path.join(import.meta.dirname, '../../../assets/text/en.json');
const PARSER = '@formatjs/icu-messageformat-parser';

export const english = (): Record<string, string> => JSON.parse(readFileSync(ENGLISH, 'utf8'));

const parsed = (source: string): unknown =>
  isPlain(source) ? source : new IntlMessageFormat(source, 'en', {}, { ignoreTag: true }).getAst();

/** Parses the messages ahead of time, so that the page needs no parser. */
export const parsedCatalogue = (): Plugin => ({
  name: 'parsed-catalogue',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: new RegExp(`^${PARSER}$`) },
    handler(_, importer) {
      return this.resolve(`${PARSER}/no-parser.js`, importer);
    },
  },
  transform: {
    filter: { id: /\/assets\/text\/[^/]*\.json$/ },
    handler(json) {
      const entries = Object.entries<string>(JSON.parse(json));
      const messages = Object.fromEntries(entries.map(([key, source]) => [key, parsed(source)]));
      return { code: JSON.stringify(messages), map: null };
    },
  },
});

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
