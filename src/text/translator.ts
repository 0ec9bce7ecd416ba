import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { MessageKey, MessageValues, Wording } from '../formats/message';

export interface Translator {
  /** The sentence with that key. Asking again with the same values costs no formatting. */
  t(key: MessageKey, values?: MessageValues): string;
  /** Puts a fact into words. Players' own text stays as it is. */
  say(wording: Wording): string;
  /** A sentence with things in it that are not text, such as elements of a page. */
  weave<Part extends object>(key: MessageKey, parts: Record<string, Part>): (string | Part)[];
}

/** Each message in ICU syntax, or as the build has parsed it. */
export type Catalogue = Readonly<
  Record<MessageKey, ConstructorParameters<typeof IntlMessageFormat>[0]>
>;

type PlainValues = Record<string, string | number>;

/** Text with no argument and no quoting is its own wording. */
export const isPlain = (source: unknown): source is string =>
  typeof source === 'string' && !/\{|'['}]/.test(source);

/** Making one of Intl's formatters is slow, and each message would make its own. */
function shared<Options, Made>(
  Maker: new (locale: string, options?: Options) => Made,
  locale: string,
): (_: unknown, options?: Options) => Made {
  const made = new Map<string | undefined, Made>();
  return (_, options) => {
    const id = JSON.stringify(options);
    const formatter = made.get(id) ?? new Maker(locale, options);
    made.set(id, formatter);
    return formatter;
  };
}

export function createTranslator(locale: string, catalogue: Catalogue): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const latest = new Map<MessageKey, { values: PlainValues; text: string }>();
  const formatters = {
    getNumberFormat: shared(Intl.NumberFormat, locale),
    getDateTimeFormat: shared(Intl.DateTimeFormat, locale),
    getPluralRules: shared(Intl.PluralRules, locale),
  } as Formatters;

  function formatOf(key: MessageKey): IntlMessageFormat {
    const format =
      formats.get(key) ??
      new IntlMessageFormat(catalogue[key], locale, undefined, { formatters, ignoreTag: true });
    formats.set(key, format);
    return format;
  }

  function inWords(value: MessageValues[string]): string | number {
    if (typeof value !== 'object') return value;
    return 'key' in value ? say(value) : new Intl.ListFormat(locale).format(value.map(say));
  }

  function t(key: MessageKey, given?: MessageValues): string {
    const last = latest.get(key);
    const values: PlainValues = {};
    let isSame = true;
    for (const name in given) {
      values[name] = inWords(given[name]);
      isSame &&= values[name] === last?.values[name];
    }
    if (last && isSame) return last.text;
    const source = catalogue[key];
    const text = isPlain(source) ? source : (formatOf(key).format<string>(values) as string);
    latest.set(key, { values, text });
    return text;
  }

  const say = (wording: Wording): string =>
    typeof wording === 'string' ? wording : t(wording.key, wording.values);

  const weave: Translator['weave'] = (key, parts) =>
    formatOf(key)
      .formatToParts(parts)
      .map(({ value }) => value);

  return { t, say, weave };
}
