import type { ReplayPlayer } from '../../race/replay/player';

const SKIP_SECONDS = 5;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** All that the viewer's bar can ask of the game. */
export interface ReplayViewer {
  readonly player: ReplayPlayer;
  /** Call after any change to the player. */
  changed(): void;
  /** The listener is called as the replay moves on. Returns the way to stop that. */
  subscribe(listener: () => void): () => void;
  switchCamera(): void;
  save(): void;
  close(): void;
}

function stepSpeed({ player }: ReplayViewer, step: number): void {
  player.speed = SPEEDS[SPEEDS.indexOf(player.speed) + step] ?? player.speed;
}

/** Goes by place, so that one step leads to the car just ahead or just behind. */
function stepCar({ player }: ReplayViewer, step: number): void {
  const { cars, standings, hud } = player.race.world;
  const place = (standings.indexOf(hud.car) + step + standings.length) % standings.length;
  player.follow(cars.indexOf(standings[place]));
}

interface Control {
  label: string;
  /** Values of KeyboardEvent.key, in lower case. */
  keys: readonly string[];
  /** How the first of them is written in a tooltip. */
  keyName: string;
  /** Whether a held key does it again and again. */
  repeats?: boolean;
  run(viewer: ReplayViewer): void;
}

export const CONTROLS = {
  play: {
    label: 'Play or pause',
    keys: [' ', 'k'],
    keyName: 'Space',
    run: ({ player }) => player.togglePlaying(),
  },
  back: {
    label: `Back ${SKIP_SECONDS} seconds`,
    keys: ['arrowleft'],
    keyName: '←',
    repeats: true,
    run: ({ player }) => player.seek(player.seconds - SKIP_SECONDS),
  },
  forward: {
    label: `Forward ${SKIP_SECONDS} seconds`,
    keys: ['arrowright'],
    keyName: '→',
    repeats: true,
    run: ({ player }) => player.seek(player.seconds + SKIP_SECONDS),
  },
  slower: { label: 'Slower', keys: ['-'], keyName: '-', run: (viewer) => stepSpeed(viewer, -1) },
  faster: {
    label: 'Faster',
    keys: ['+', '='],
    keyName: '+',
    run: (viewer) => stepSpeed(viewer, 1),
  },
  ahead: {
    label: 'Car ahead',
    keys: ['arrowup'],
    keyName: '↑',
    run: (viewer) => stepCar(viewer, -1),
  },
  behind: {
    label: 'Car behind',
    keys: ['arrowdown'],
    keyName: '↓',
    run: (viewer) => stepCar(viewer, 1),
  },
  camera: {
    label: 'Change camera',
    keys: ['c'],
    keyName: 'C',
    run: (viewer) => viewer.switchCamera(),
  },
  save: { label: 'Save replay', keys: ['s'], keyName: 'S', run: (viewer) => viewer.save() },
  close: { label: 'Close replay', keys: ['x'], keyName: 'X', run: (viewer) => viewer.close() },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;

/** Returns the way to stop listening. */
export function listenToViewerKeys(viewer: ReplayViewer): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { target, key, altKey, ctrlKey, metaKey, repeat } = event;
    // A key that the game has taken has been bound to something else.
    if (altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    // Keys in the debug panel are its own, and Space presses a focused button.
    const elsewhere = target instanceof Element && target.closest('[data-no-drive], dialog');
    if (elsewhere || (key === ' ' && target instanceof HTMLButtonElement)) return;
    const control = Object.values<Control>(CONTROLS).find(({ keys }) =>
      keys.includes(key.toLowerCase()),
    );
    if (!control) return;
    event.preventDefault();
    if (repeat && !control.repeats) return;
    control.run(viewer);
    viewer.changed();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
