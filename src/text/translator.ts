import { IntlMessageFormat } from 'intl-messageformat';
import type { MessageKey, MessageValues, Wording } from '../formats/message';

export interface Translator {
  /** The sentence with that key. */
  t(key: MessageKey, values?: MessageValues): string;
  /** Puts a fact into words. Players' own text stays as it is. */
  say(wording: Wording): string;
}

/** `catalogue` holds each message in ICU syntax. One is parsed when it is first needed. */
export function createTranslator(
  locale: string,
  catalogue: Readonly<Record<MessageKey, string>>,
): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>();

  function formatOf(key: MessageKey): IntlMessageFormat {
    const format =
      formats.get(key) ??
      new IntlMessageFormat(catalogue[key], locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    return format;
  }

  function inWords(value: MessageValues[string]): string | number {
    if (typeof value !== 'object') return value;
    return 'key' in value ? say(value) : new Intl.ListFormat(locale).format(value.map(say));
  }

  function t(key: MessageKey, values?: MessageValues): string {
    const pairs = Object.entries(values ?? {}).map(([name, value]) => [name, inWords(value)]);
    return formatOf(key).format<string>(Object.fromEntries(pairs)) as string;
  }

  const say = (wording: Wording): string =>
    typeof wording === 'string' ? wording : t(wording.key, wording.values);

  return { t, say };
}
