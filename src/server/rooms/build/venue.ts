import * as v from 'valibot';
import { compileById } from '../../../circuit/by-id';
import { compileCircuit, type CompiledCircuit } from '../../../circuit/compile';
import { LIMITS, parseCircuitFile } from '../../../circuit/file';
import { summarise, type CircuitSummary } from '../../../circuit/summary';
import { message, type Message } from '../../../formats/message';
import { object, parseWith } from '../../../formats/schema';

/** A room's circuit, and what its lobby shows of it. */
export interface Venue {
  circuit: CompiledCircuit;
  summary: CircuitSummary;
}

/** Plain data, because an error loses its class on the way out of a process. */
export type Built = { venue: Venue } | { refused: Message };

const Source = v.union([
  object({ id: v.pipe(v.string(), v.maxLength(LIMITS.nameLength)) }),
  object({ file: v.unknown() }),
]);

const toDecimetre = (metres: number): number => Math.round(metres * 10) / 10;

/** Throws BadInput unless it is a CircuitSource that makes a road. It may take many seconds. */
export function buildVenue(json: unknown): Venue {
  const source = parseWith(message('circuit.subject'), Source, json);
  const circuit =
    'id' in source ? compileById(source.id) : compileCircuit(parseCircuitFile(source.file));
  const summary = summarise(circuit.file, circuit.id);
  summary.outline = summary.outline.map(([x, y]) => [toDecimetre(x), toDecimetre(y)]);
  return { circuit, summary };
}
