import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { checkPointCount } from '../route';
import { excerpt } from '../words';
import { field } from './tree';

const POINT_TAGS = ['trkpt', 'rtept', 'rpt', 'coord', 'Trackpoint'];
const LONGEST_CAUSE = 120;

/** Drawing programs declare entities for their own use, which no outline needs. */
const withoutSvgDoctype = (text: string): string =>
  text.replace(/<!DOCTYPE\s+svg[^[>]*\[[^\]]*\]\s*>/, (found) => found.replace(/./g, ''));

function validate(text: string): void {
  const body = text.trimStart();
  const verdict = XMLValidator.validate(body);
  if (verdict === true) return;
  const blankLines = text.slice(0, -body.length).split('\n').length - 1;
  const { line, msg } = verdict.err;
  // The validator reports elements that are never closed as a list, on line 1.
  if (msg.startsWith("Invalid '[")) throw new BadInput(message('import.xmlCutOff'));
  const cause = excerpt(msg, LONGEST_CAUSE);
  throw new BadInput(message('import.xmlBroken', { line: line + blankLines, cause }));
}

/** The name of the outermost element, and what it holds. Attributes begin with `@_`. */
export function parseXml(file: string): { tag: string; root: unknown } {
  const text = withoutSvgDoctype(file);
  // No format here uses entities of its own, and a few nested ones can expand to fill the memory.
  if (/<!ENTITY/i.test(text)) throw new BadInput(message('import.xmlEntities'));
  for (const tag of POINT_TAGS) {
    checkPointCount(text.match(new RegExp(`<(\\w+:)?${tag}\\b`, 'g'))?.length ?? 0);
  }
  validate(text);
  try {
    const tree: object = new XMLParser({
      ignoreAttributes: false,
      ignorePiTags: true,
      removeNSPrefix: true,
      parseTagValue: false,
      htmlEntities: true,
    }).parse(text.trimStart());
    const tag = Object.keys(tree).find((it) => !it.startsWith('?')) ?? '';
    return { tag, root: field(tree, tag) };
  } catch (error) {
    const cause = excerpt((error as Error).message);
    throw new BadInput(message('import.xmlUnreadable', { cause }));
  }
}
