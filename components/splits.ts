import { flags, lists } from './store';

/** Seconds into a lap at each gate. They change what is shown and kept, and never the race. */
export class Splits {
  /** The gates credited so far on this lap. */
  readonly current = lists();
  /** The car's best lap, which may be a record brought into the race. */
  readonly best = lists();
  /** Set from a rewind until the next lap begins: such a lap is nobody's best. */
  readonly rewound = flags();
}
