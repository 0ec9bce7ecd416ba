import { message, type Wording } from '../../formats/message';
import { FIRST_AXIS_BUTTON } from '../../profile/settings/bindings';
import { say, t } from '../../text';
import { hasLinuxLayout, type RawGamepad } from './gamepad-mapping';

/** The keys that are known by a word. */
const WORDED = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'ShiftLeft',
  'ShiftRight',
  'Space',
  'Enter',
  'Backspace',
  'CapsLock',
  'Insert',
  'Delete',
  'Home',
  'End',
  'PageUp',
  'PageDown',
] as const;

/** What a US keyboard prints on the punctuation. */
const SIGNS: Readonly<Partial<Record<string, string>>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** `printed` is the character that the player's layout gives that position, where it is known. */
export function keyLabel(code: string, printed?: string): string {
  if (printed?.trim() && !code.startsWith('Numpad')) {
    const capital = printed.toUpperCase();
    // The capital of ß is two letters, and is on no key.
    return capital.length === printed.length ? capital : printed;
  }
  const worded = WORDED.find((it) => it === code);
  if (worded) return t(`key.${worded}`);
  if (code.startsWith('Numpad')) return t('key.numpad', { key: keyLabel(code.slice(6)) });
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

const D_PAD = (['up', 'down', 'left', 'right'] as const).map((way) => message(`button.${way}`));

/** In the order of the standard mapping. The first family whose pattern fits the id is used. */
// prettier-ignore
const FAMILIES: readonly { id: RegExp; buttons: Wording[] }[] = [
  {
    id: /xbox|xinput/i,
    buttons: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', message('button.view'), message('button.menu'), 'LS', 'RS', ...D_PAD],
  },
  {
    id: /054c|dualshock|dualsense|playstation/i,
    buttons: [message('button.cross'), message('button.circle'), message('button.square'), message('button.triangle'), 'L1', 'R1', 'L2', 'R2', message('button.share'), message('button.options'), 'L3', 'R3', ...D_PAD],
  },
  {
    id: /057e|pro controller|joy-con/i,
    buttons: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', message('button.minus'), message('button.plus'), 'LS', 'RS', ...D_PAD],
  },
];

export function buttonLabel(button: number, pad?: RawGamepad & { id: string }): string {
  const way = button - FIRST_AXIS_BUTTON;
  if (way >= 0) return t('button.axis', { axis: way >> 1, sign: way % 2 ? '+' : '-' });
  const { buttons } = FAMILIES.find(({ id }) => id.test(pad?.id ?? '')) ?? FAMILIES[0];
  const isKnown = !pad || pad.mapping === 'standard' || hasLinuxLayout(pad);
  return say((isKnown && buttons[button]) || message('button.numbered', { button }));
}

interface LayoutAware {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

/** What is printed on the player's keys: asked of a browser that tells, and learnt from presses. */
export class KeyboardLayout {
  private readonly printed = new Map<string, string>();

  constructor(private readonly onChange: () => void) {
    (navigator as LayoutAware).keyboard
      ?.getLayoutMap?.()
      .then((layout) => {
        layout.forEach((character, code) => this.printed.set(code, character));
        onChange();
      })
      // An iframe may not ask; presses still teach it.
      .catch(() => undefined);
  }

  learn({ code, key, shiftKey }: KeyboardEvent): void {
    if (shiftKey || key.length !== 1) return;
    const before = this.label(code);
    this.printed.set(code, key);
    if (this.label(code) !== before) this.onChange();
  }

  label(code: string): string {
    return keyLabel(code, this.printed.get(code));
  }
}
