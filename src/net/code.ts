/** With no vowel it spells no word, and with no 0 or 1 it can be read out. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export const isCode = (text: string): boolean => CODE.test(text);

/** Takes a code as people type it, in any case and with spaces or dashes, or a whole link. */
export function readCode(typed: string): string | null {
  const bare = /[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed;
  const code = bare
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  return isCode(code) ? code : null;
}

/** In two halves, to be read out. */
export const spellCode = (code: string): string =>
  `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
