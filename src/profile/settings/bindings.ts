export const ACTIONS = [
  'throttle',
  'brake',
  'left',
  'right',
  'nitro',
  'handbrake',
  'recover',
  'rewind',
  'restart',
  'pause',
  'camera',
  'expandHud',
  'debug',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Each action's slots on one device; null is an empty one. No input is in two slots. */
export type BindingTable<Input> = Readonly<Record<Action, readonly (Input | null)[]>>;

export interface Bindings {
  /** `KeyboardEvent.code`: a key's position, whatever is printed on it. */
  keys: BindingTable<string>;
  /** Indexes into a gamepad's buttons. */
  buttons: BindingTable<number>;
}

export interface Slot {
  action: Action;
  index: number;
}

export const DEFAULT_BINDINGS: Readonly<Bindings> = {
  keys: {
    throttle: ['ArrowUp', 'KeyW'],
    brake: ['ArrowDown', 'KeyS'],
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    nitro: ['ShiftLeft', 'ShiftRight', 'KeyE'],
    handbrake: ['Space', null],
    recover: ['KeyR', null],
    rewind: ['KeyQ', null],
    restart: ['Backspace', null],
    pause: ['KeyP', null],
    camera: ['KeyC', null],
    expandHud: ['KeyH', null],
    debug: ['Backquote', null],
  },
  buttons: {
    throttle: [7],
    brake: [6],
    left: [14],
    right: [15],
    nitro: [0],
    handbrake: [2],
    recover: [3],
    rewind: [1],
    restart: [8],
    pause: [9],
    camera: [5],
    expandHud: [4],
    debug: [null],
  },
};

/** Escape always pauses, Tab moves the focus, and the rest begin the browser's own shortcuts. */
const RESERVED_KEY = /^(Escape|Tab|Unidentified|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/;
/** From here up, buttons are the two ways of each axis of a gamepad that has no known mapping. */
export const FIRST_AXIS_BUTTON = 32;
export const MOST_AXES = 16;
const MAX_BUTTONS = FIRST_AXIS_BUTTON + 2 * MOST_AXES;

export const isBindableKey = (code: unknown): code is string =>
  typeof code === 'string' && /^[A-Z]\w{1,31}$/.test(code) && !RESERVED_KEY.test(code);

export const isBindableButton = (button: unknown): button is number =>
  typeof button === 'number' && Number.isInteger(button) && button >= 0 && button < MAX_BUTTONS;

export function slotOf<Input>(table: BindingTable<Input>, input: Input): Slot | null {
  const action = ACTIONS.find((name) => table[name].includes(input));
  return action ? { action, index: table[action].indexOf(input) } : null;
}

/** The other action that `input` already serves, and would be taken from. */
export function conflictOf<Input>(
  table: BindingTable<Input>,
  slot: Slot,
  input: Input,
): Action | null {
  const holder = slotOf(table, input)?.action;
  return holder && holder !== slot.action ? holder : null;
}

const withSlot = <Input>(
  table: BindingTable<Input>,
  { action, index }: Slot,
  input: Input | null,
): BindingTable<Input> => ({
  ...table,
  [action]: table[action].map((old, i) => (i === index ? input : old)),
});

/** Puts `input` in a slot, or empties it. A slot that already held it gets the old one in exchange. */
export function rebind<Input>(
  table: BindingTable<Input>,
  slot: Slot,
  input: Input | null,
): BindingTable<Input> {
  const holder = input === null ? null : slotOf(table, input);
  const freed = holder ? withSlot(table, holder, table[slot.action][slot.index]) : table;
  return withSlot(freed, slot, input);
}

const field = (value: unknown, name: string | number): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

function repairTable<Input>(
  stored: unknown,
  defaults: BindingTable<Input>,
  isBindable: (input: unknown) => input is Input,
): BindingTable<Input> {
  const used = new Set<Input>();
  const claim = (input: Input | null): Input | null => {
    if (input === null || used.has(input)) return null;
    used.add(input);
    return input;
  };
  // Good slots are settled first, so that a default never takes a key that the player chose.
  const kept = ACTIONS.map((action) =>
    defaults[action].map((_, index) => {
      const input = field(field(stored, action), index);
      return input === null ? null : isBindable(input) ? (claim(input) ?? undefined) : undefined;
    }),
  );
  const table = { ...defaults };
  ACTIONS.forEach((action, row) => {
    table[action] = kept[row].map((input, index) =>
      input === undefined ? claim(defaults[action][index]) : input,
    );
  });
  return table;
}

/** Makes valid bindings of any stored value. A bad or repeated slot alone goes back to its default. */
export const repairBindings = (stored: unknown): Bindings => ({
  keys: repairTable(field(stored, 'keys'), DEFAULT_BINDINGS.keys, isBindableKey),
  buttons: repairTable(field(stored, 'buttons'), DEFAULT_BINDINGS.buttons, isBindableButton),
});

/** What the menus need of the real devices, to show bindings and to change them. */
export interface Rebinder {
  /** What is printed on the key in that position, on the player's own layout where it is known. */
  keyLabel(code: string): string;
  buttonLabel(button: number): string;
  /**
   * Each takes the next press away from the game and the menus, and reports it, or null if the
   * player backs out. The returned function stops the wait without a report.
   */
  captureKey(done: (code: string | null) => void): () => void;
  captureButton(done: (button: number | null) => void): () => void;
}
