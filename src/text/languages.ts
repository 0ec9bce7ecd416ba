export interface Language {
  /** The name of its file in assets/text, which is a BCP 47 tag. */
  code: string;
  /** In itself. */
  name: string;
  /** From the page. */
  url: string;
}

/** Its language and script, or null for what is no tag. */
function kindOf(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return null;
  }
}

/** The language for the first of the tags that has one. Another region's will do, another script's not. */
export function matchLanguage(
  languages: readonly Language[],
  tags: readonly string[],
): Language | undefined {
  return tags
    .map(
      (tag) =>
        languages.find(({ code }) => code.toLowerCase() === tag.toLowerCase()) ??
        languages.find(({ code }) => kindOf(code) === kindOf(tag)),
    )
    .find((language) => language !== undefined);
}
