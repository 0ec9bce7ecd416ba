// What passes between the importer and the page. It loads no parser.

import type { Theme } from '../../../components/circuit';
import { BadInput } from '../../formats/bad-input';
import { message, type Message, type Wording } from '../../formats/message';
import type { CircuitFile } from '../file';
import type { CircuitSummary } from '../summary';

/** A lap as it was read, before the player has had their say. */
export interface Draft extends Pick<CircuitSummary, 'lengthMetres' | 'outline'> {
  file: CircuitFile;
  /** Tells it from the file's other laps. */
  label: Wording;
  /** What was changed or assumed. */
  repairs: Message[];
  /** How many times the file's own size it is, where no road could be laid at that. */
  resized: number;
  /** Why its size is only a guess, for the player to confirm or change. */
  doubt: Message | null;
}

/** A file's likeliest lap, and the others that it offers, likeliest first. */
export interface Imported extends Draft {
  others: Draft[];
}

export interface Choices {
  name: string;
  theme: Theme;
  reversed: boolean;
  /** Multiplies the lap's length. The road keeps its width, as the cars keep theirs. */
  scale: number;
}

export interface Preview {
  summary: CircuitSummary;
  /** What the compiler will do to make the road fit. */
  works: Message[];
}

const MOST_MEGABYTES = 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 1e6) return;
  throw new BadInput(message('import.tooLarge', { megabytes: MOST_MEGABYTES }));
}
