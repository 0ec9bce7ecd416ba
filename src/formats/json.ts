import { parse, stripComments, visit } from 'jsonc-parser';
import { BadInput } from './bad-input';
import { message, type Message, type Wording } from './message';

const AS_PEOPLE_WRITE = { allowTrailingComma: true };

/** A string, comment, number or word that the end of the text has interrupted. */
const UNFINISHED = [
  /^"[^"\\\n]*(\\.[^"\\\n]*)*\\?$/,
  /^\/($|\*)/,
  /^(-|-?\d+\.|-?\d+(\.\d+)?[eE][+-]?)$/,
  /^(t|tru?|fa?|fals?|n|nul?)$/,
];

interface Fault {
  offset: number;
  length: number;
  /** From 0. */
  line: number;
}

/** The parser would read on past a fault, and list millions in a large file. */
function firstFault(text: string): Fault | null {
  let fault: Fault | null = null;
  const onError = (_: unknown, offset: number, length: number, line: number): never => {
    throw (fault = { offset, length, line });
  };
  try {
    visit(text, { onError }, AS_PEOPLE_WRITE);
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

const isBlank = (text: string): boolean => stripComments(text).trim() === '';

/** Whether all is well up to the end, so that more text could have made it whole. */
function isCutOff(text: string, { offset, length }: Fault): boolean {
  if (offset === text.length) return true;
  const [before, last] = [text.slice(0, offset), text.slice(offset).trimEnd()];
  if (last.length > length || !UNFINISHED.some((start) => start.test(last))) return false;
  return !isBlank(before) && firstFault(before)?.offset === offset;
}

function describe(subject: Wording, text: string, fault: Fault): Message {
  if (fault.offset === text.length && isBlank(text)) return message('file.empty', { subject });
  if (isCutOff(text, fault)) return message('file.cutOff', { subject });
  const [near] = text.slice(fault.offset, fault.offset + 20).split(/[\r\n]/);
  const found = near.replace(/\p{C}/gu, '\ufffd').trim();
  return message('json.broken', { subject, line: fault.line + 1, found });
}

/** Reads JSON with any comments and last commas. `subject` is what a complaint calls it. */
export function parseJson(subject: Wording, text: string): unknown {
  try {
    const fault = firstFault(text);
    if (fault) throw new BadInput(describe(subject, text, fault));
    return parse(text, [], AS_PEOPLE_WRITE);
  } catch (error) {
    throw error instanceof RangeError ? new BadInput(message('json.tooDeep', { subject })) : error;
  }
}
