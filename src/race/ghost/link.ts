import type { Circuit } from '../../../components/circuit';
import { BadInput } from '../../formats/bad-input';
import type { CompiledCircuit } from '../../circuit/compile';
import { referTo } from '../../circuit/reference';
import { bareAddress, MOST_CODE_CHARACTERS, withoutStrays } from '../../formats/link-code';
import { message } from '../../formats/message';
import { readGhostCode, writeGhostCode, type GhostOnCircuit, type Sender } from './code';
import { CHALLENGE_FRAGMENT, resample, type Ghost } from './ghost';

export const LINK = message('link.subject');
/** Short enough for a chat message or a mail. */
const SHORT_CHARACTERS = 4000;
const THINNING = 0.85;
/** However long the page's own address, a lap keeps this many poses. */
const FEWEST_STEPS = 100;
const BOUNDS_SLACK_METRES = 50;

/** `page` is the game's address. A lap too long for a short link gives up poses until it fits. */
export function challengeLink(
  page: string,
  ghost: Ghost,
  circuit: CompiledCircuit,
  sender?: Sender,
): string {
  const start = bareAddress(page) + CHALLENGE_FRAGMENT;
  const codeOf = (trace: Ghost['trace']): string =>
    writeGhostCode({ ghost: { ...ghost, trace }, circuit: referTo(circuit), sender });

  let code = codeOf(ghost.trace);
  let steps = ghost.trace.x.length - 1;
  while (circuit.builtIn && (start + code).length >= SHORT_CHARACTERS && steps > FEWEST_STEPS) {
    steps = Math.floor(steps * THINNING);
    code = codeOf(resample(ghost.trace, steps));
  }
  if (code.length > MOST_CODE_CHARACTERS) {
    throw new BadInput(message('link.tooManyPoints', { circuit: circuit.name }));
  }
  return start + code;
}

export const readChallenge = (fragment: string): GhostOnCircuit =>
  readGhostCode(LINK, withoutStrays(fragment.slice(CHALLENGE_FRAGMENT.length)));

/** A lap that leaves its circuit was never driven, and following it could take any time. */
export function checkOnCircuit({ trace }: Ghost, { bounds, name }: Circuit): void {
  const within = (values: number[], min: number, max: number): boolean =>
    values.every((it) => it > min - BOUNDS_SLACK_METRES && it < max + BOUNDS_SLACK_METRES);
  if (within(trace.x, bounds.minX, bounds.maxX) && within(trace.y, bounds.minY, bounds.maxY))
    return;
  throw new BadInput(message('link.offCircuit', { circuit: name }));
}
