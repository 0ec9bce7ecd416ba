import type english from '../../assets/text/en.json';

export type MessageKey = keyof typeof english;

/** Players' own text, such as a name, or a fact that is still to be put into words. */
export type Wording = string | Message;

/** A list is joined as the language joins one: "a, b and c". */
export type MessageValues = Readonly<Record<string, Wording | number | readonly Wording[]>>;

/** A fact for the player: a code and its values. It is plain data, so it can leave a worker. */
export interface Message {
  readonly key: MessageKey;
  readonly values?: MessageValues;
}

export const message = (key: MessageKey, values?: MessageValues): Message =>
  values ? { key, values } : { key };
