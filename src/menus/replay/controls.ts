import { message, type Wording } from '../../formats/message';
import type { ReplayPlayer } from '../../race/replay/player';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { MenuIntent } from '../intents';

/** What the viewer's bar shows. */
export interface ReplayViewer {
  readonly player: Readonly<
    Pick<ReplayPlayer, 'seconds' | 'firstSeconds' | 'lastSeconds' | 'playing' | 'speed'>
  >;
  readonly viewpoint: Viewpoint;
  /** The listener is called as the replay moves on. Returns the way to stop that. */
  subscribe(listener: () => void): () => void;
}

interface Control {
  /** Values of KeyboardEvent.key, in lower case. */
  keys: readonly string[];
  /** How the first of them is written in a tooltip. */
  keyName: Wording;
  /** Whether a held key does it again and again. */
  repeats?: boolean;
  intent: MenuIntent;
}

export const CONTROLS = {
  play: {
    keys: [' ', 'k'],
    keyName: message('replay.key.space'),
    intent: { kind: 'play-or-pause' },
  },
  back: { keys: ['arrowleft'], keyName: '←', repeats: true, intent: { kind: 'skip', seconds: -5 } },
  forward: {
    keys: ['arrowright'],
    keyName: '→',
    repeats: true,
    intent: { kind: 'skip', seconds: 5 },
  },
  slower: { keys: ['-'], keyName: '-', intent: { kind: 'change-speed', step: -1 } },
  faster: { keys: ['+', '='], keyName: '+', intent: { kind: 'change-speed', step: 1 } },
  ahead: { keys: ['arrowup'], keyName: '↑', intent: { kind: 'follow', places: -1 } },
  behind: { keys: ['arrowdown'], keyName: '↓', intent: { kind: 'follow', places: 1 } },
  camera: { keys: ['c'], keyName: 'C', intent: { kind: 'camera' } },
  takeOver: { keys: ['t'], keyName: 'T', intent: { kind: 'take-over' } },
  save: { keys: ['s'], keyName: 'S', intent: { kind: 'save-replay' } },
  close: { keys: ['escape', 'x'], keyName: message('replay.key.escape'), intent: { kind: 'back' } },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;

/** Returns the way to stop listening. */
export function listenToViewerKeys(send: (intent: MenuIntent) => void): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { target, key, altKey, ctrlKey, metaKey, repeat } = event;
    // A key that the game has taken has been bound to something else.
    if (altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    // Keys in the debug panel are its own.
    if (target instanceof Element && target.closest('[data-no-drive], dialog')) return;
    const control = Object.values<Control>(CONTROLS).find(({ keys }) =>
      keys.includes(key.toLowerCase()),
    );
    if (!control) return;
    event.preventDefault();
    if (!repeat || control.repeats) send(control.intent);
  };
  // Space plays or pauses wherever the focus is, and Firefox would press the button as it comes up.
  const onKeyUp = (event: KeyboardEvent): void => {
    const inBar = event.target instanceof Element && event.target.closest('.replay-bar');
    if (event.key === ' ' && inBar) event.preventDefault();
  };
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKeyUp);
  return () => {
    removeEventListener('keydown', onKey);
    removeEventListener('keyup', onKeyUp);
  };
}
