// What passes between the importer and the page. It loads no parser.

import type { Theme } from '../../../components/circuit';
import { BadInput } from '../../formats/bad-input';
import type { CircuitFile } from '../file';
import type { CircuitSummary } from '../summary';

/** A circuit as it was read, before the player has had their say. */
export interface Draft {
  file: CircuitFile;
  /** What was changed or assumed, a sentence each. */
  repairs: string[];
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
  /** What the compiler will do to make the road fit, a sentence each. */
  works: string[];
}

const MOST_MEGABYTES = 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 1e6) return;
  throw new BadInput(`The file is over ${MOST_MEGABYTES} MB, which is too large for a circuit.`);
}
