import { BadInput } from '../../formats/bad-input';
import { message, type Wording } from '../../formats/message';
import { parseCircuitFile, type CircuitFile } from '../file';
import { summarise } from '../summary';
import { attempt } from './attempt';
import { checkFileSize, type Draft, type Imported } from './draft';
import { readContent } from './formats';
import { lengthOf, type Route } from './route';
import { buildToSize } from './size';
import { tidyName } from './words';

const MOST_LOOPS = 12;
/** Bounds the work on a file whose laps are nearly all refused, or all very long. */
const MOST_TRIED = { routes: 2 * MOST_LOOPS, metres: 75_000 };

function nameOfFile(path: string): string {
  const name = path.split(/[/\\]/).at(-1) ?? '';
  return tidyName(name.replace(/\.\w{1,8}$/, '').replaceAll('_', ' ')) || tidyName(name) || '?';
}

function labelOf({ name, via }: Route, earlier: Draft[]): Wording {
  const own = tidyName(name);
  const choices = [own, via && message('import.loopVia', { road: tidyName(via) })];
  const isFree = (label?: Wording): boolean =>
    Boolean(label) && earlier.every((it) => JSON.stringify(it.label) !== JSON.stringify(label));
  return choices.find(isFree) || message('import.loopNumber', { number: earlier.length + 1 });
}

/** A lap that makes no road is left out. With none left, the likeliest one's fault is the file's. */
function draftsOf(routes: Route[], fileName: string): Draft[] {
  const drafts: Draft[] = [];
  const refusals: BadInput[] = [];
  let metres = 0;
  for (const route of routes.slice(0, MOST_TRIED.routes)) {
    if (drafts.length === MOST_LOOPS) break;
    const length = lengthOf(route.points);
    if (drafts.length > 0 && metres + length > MOST_TRIED.metres) continue;
    metres += length;
    const name = tidyName(route.name) || nameOfFile(fileName);
    const built = attempt(() => buildToSize(route, name));
    if (built instanceof BadInput) {
      refusals.push(built);
      continue;
    }
    drafts.push({ ...built, label: drafts.length === 0 ? name : labelOf(route, drafts) });
  }
  if (drafts.length === 0) throw refusals[0];
  return drafts;
}

function asItIs(file: CircuitFile): Draft {
  const { lengthMetres, outline } = summarise(file);
  return { file, lengthMetres, outline, label: file.name, repairs: [], resized: 1, doubt: null };
}

/** Reads a circuit from any format, told by its content and never by its name. Throws BadInput. */
export function importCircuit(bytes: Uint8Array, fileName: string): Imported {
  checkFileSize(bytes.length);
  const content = readContent(bytes);
  const [likeliest, ...others] =
    content.kind === 'circuit'
      ? [asItIs(parseCircuitFile(content.json))]
      : draftsOf(content.routes, fileName);
  return { ...likeliest, others };
}
