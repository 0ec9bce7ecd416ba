export const LONGEST_PLAYER_NAME = 20;

/** Controls, and the marks that would turn the text around a name the other way. */
const UNSEEN = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** A name that a person chose, fit for one short line. It may come out empty, and is only ever text. */
export const tidyName = (name: string): string =>
  [...name.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize()]
    .slice(0, LONGEST_PLAYER_NAME)
    .join('')
    .trim();
