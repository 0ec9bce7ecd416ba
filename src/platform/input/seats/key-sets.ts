import { ACTIONS, type Action, type BindingTable } from '../../../profile/settings/bindings';

type Keys = Partial<Record<Action, string[]>>;

const tableOf = (...sets: Keys[]): BindingTable<string> =>
  Object.fromEntries(
    ACTIONS.map((action) => [action, [...sets.flatMap((keys) => keys[action] ?? []), null]]),
  ) as Record<Action, (string | null)[]>;

/** Each lies under one pair of hands, and no two share a key. */
// prettier-ignore
const SETS: readonly Keys[] = [
  { throttle: ['KeyW'], brake: ['KeyS'], left: ['KeyA'], right: ['KeyD'], nitro: ['KeyE', 'ShiftLeft'], handbrake: ['KeyQ', 'Space'], recover: ['KeyR'] },
  { throttle: ['ArrowUp'], brake: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'], nitro: ['KeyM', 'ShiftRight'], handbrake: ['KeyN'], recover: ['KeyB'] },
  { throttle: ['KeyI'], brake: ['KeyK'], left: ['KeyJ'], right: ['KeyL'], nitro: ['KeyO'], handbrake: ['KeyU'], recover: ['KeyY'] },
  { throttle: ['Numpad8'], brake: ['Numpad5'], left: ['Numpad4'], right: ['Numpad6'], nitro: ['Numpad9'], handbrake: ['Numpad7'], recover: ['Numpad0'] },
];

export const KEY_SETS = SETS.map((keys) => tableOf(keys));

export const EVERYBODYS_KEYS = tableOf(...SETS, {
  pause: ['KeyP'],
  camera: ['KeyC'],
  debug: ['Backquote'],
});
