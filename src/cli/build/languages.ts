import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { transformWithOxc, type Plugin } from 'vite';
import type { Language } from '../../text/languages.ts';
import { isPlain } from '../../text/translator.ts';

const FOLDER = path.join(import.meta.dirname, '../../../assets/text');
const KEEPER = path.join(import.meta.dirname, '../../platform/language/keeper.ts');
const PARSER = '@formatjs/icu-messageformat-parser';

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

/** The error panel fills in its own values, as it may have no formatter. */
const parsed = (key: string, source: string): unknown =>
  isPlain(source) || key.startsWith('panel.')
    ? source
    : new IntlMessageFormat(source, 'en', {}, { ignoreTag: true }).getAst();

/** Every file in the folder, with its messages parsed ahead of time. */
function readLanguages(): (Language & { json: string })[] {
  return readdirSync(FOLDER).map((file) => {
    const code = path.basename(file, '.json');
    const texts: Record<string, string> = JSON.parse(readFileSync(path.join(FOLDER, file), 'utf8'));
    const entries = Object.entries(texts).map(([key, source]) => [key, parsed(key, source)]);
    const json = JSON.stringify(Object.fromEntries(entries));
    return {
      code,
      name: texts['language.name'],
      url: `assets/text/${code}.${hashOf(json)}.json`,
      json,
    };
  });
}

const keeperSource = (): string => {
  const files = Object.fromEntries(readLanguages().map(({ code, url }) => [code, url]));
  return `const TEXT_FILES = ${JSON.stringify(files)};\n${readFileSync(KEEPER, 'utf8').replace(/^declare .*/m, '')}`;
};

/** The script that keeps languages for the service worker. Its name changes with any of them. */
export const keeperName = (): string => `text-keeper.${hashOf(keeperSource())}.js`;

/** Gives the page `virtual:languages`, and each language a file, so that it needs no parser. */
export function languages(): Plugin {
  let building = false;
  return {
    name: 'languages',
    enforce: 'pre',
    configResolved: ({ command }) => void (building = command === 'build'),
    resolveId: {
      filter: { id: new RegExp(`^(virtual:languages|${PARSER})$`) },
      handler(id, importer) {
        if (id !== PARSER) return `\0${id}`;
        return building ? this.resolve(`${PARSER}/no-parser.js`, importer) : null;
      },
    },
    load: {
      filter: { id: /virtual:languages$/ },
      handler() {
        const listed = readLanguages().map(({ code, name, url }) => ({
          code,
          name,
          url: building ? url : `/assets/text/${code}.json`,
        }));
        return `export default ${JSON.stringify(listed)};`;
      },
    },
    async generateBundle() {
      for (const { url, json } of readLanguages()) {
        this.emitFile({ type: 'asset', fileName: url, source: json });
      }
      const { code } = await transformWithOxc(keeperSource(), KEEPER, { sourceType: 'script' });
      this.emitFile({ type: 'asset', fileName: keeperName(), source: code });
    },
  };
}
