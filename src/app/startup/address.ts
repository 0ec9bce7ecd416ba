import { BadInput } from '../../formats/bad-input';
import { between, parseWith, whole } from '../../formats/schema';
import { numberOrText, OPTION_NAMES, parseOption, type RaceOptions } from '../../race/options';
import { message, type Message, type Wording } from '../../formats/message';

/** What the page's address asks for. A bad parameter is left out, with a line in `problems`. */
export interface Address {
  /** Null where the address names no race. */
  circuit: string | null;
  /** A room's code, or `new`. */
  room: string | null;
  options: RaceOptions;
  resolution: number | undefined;
  /** A tag. One that the game has no language for is passed over, as the browser's are. */
  language: string | null;
  /** How many share the screen. */
  players: number;
  autopilot: boolean;
  debug: boolean;
  editor: boolean;
  inspect: boolean;
  problems: Message[];
}

export function readAddress(search: string): Address {
  const parameters = new URLSearchParams(search);
  const problems: Message[] = [];

  function read<Value>(
    name: string,
    parse: (subject: Wording, text: string) => Value,
  ): Value | undefined {
    const text = parameters.get(name);
    try {
      return text === null ? undefined : parse(message('address.parameter', { name }), text);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      problems.push(message('address.defaultUsed', { problem: error.fact }));
      return undefined;
    }
  }

  const flag = (name: string): boolean => !['0', 'false', null].includes(parameters.get(name));
  const options = OPTION_NAMES.map((name) =>
    read(name, (subject, text) => parseOption(subject, name, text)),
  );
  return {
    circuit: parameters.get('circuit'),
    room: parameters.get('room'),
    options: Object.assign({}, ...options) as RaceOptions,
    resolution: read('resolution', (subject, text) =>
      parseWith(subject, between(0.1, 4), numberOrText(text)),
    ),
    language: parameters.get('lang'),
    players:
      read('players', (subject, text) => parseWith(subject, whole(1, 4), numberOrText(text))) ?? 1,
    autopilot: flag('autopilot'),
    debug: flag('debug'),
    editor: flag('editor'),
    inspect: flag('inspect'),
    problems,
  };
}
