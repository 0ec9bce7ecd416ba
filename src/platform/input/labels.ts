/** Keys that every layout prints alike, and what a US keyboard prints on the punctuation. */
const KEY_NAMES: Readonly<Partial<Record<string, string>>> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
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
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

const D_PAD = ['D-pad up', 'D-pad down', 'D-pad left', 'D-pad right'];
const names = (list: string): string[] => [...list.split(','), ...D_PAD];

/** In the order of the standard mapping. The first family whose pattern fits the id is used. */
const FAMILIES = [
  { id: /xbox|xinput/i, buttons: names('A,B,X,Y,LB,RB,LT,RT,View,Menu,LS,RS') },
  {
    id: /054c|dualshock|dualsense|playstation/i,
    buttons: names('Cross,Circle,Square,Triangle,L1,R1,L2,R2,Share,Options,L3,R3'),
  },
  { id: /057e|pro controller|joy-con/i, buttons: names('B,A,Y,X,L,R,ZL,ZR,Minus,Plus,LS,RS') },
];

export function buttonLabel(button: number, gamepadId = ''): string {
  const { buttons } = FAMILIES.find(({ id }) => id.test(gamepadId)) ?? FAMILIES[0];
  return buttons[button] ?? `Button ${button}`;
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
