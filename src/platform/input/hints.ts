import type { Action, Rebinder } from '../../profile/settings/bindings';
import type { Settings } from '../../profile/settings/settings';
import type { Device } from './actions';

export interface Hints {
  /** How to drive, in a line. */
  controls: string;
  /** How to get a stuck car back on the road. */
  recover: string;
}

type Labels = Pick<Rebinder, 'keyLabel' | 'buttonLabel'>;
type Part = string | false | undefined;

const join = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');
const does = (label: string | undefined, what: string): Part => label && `${label} ${what}`;
const recoverWith = (label: string | undefined): string =>
  label ? `Press ${label} to recover` : 'Hold brake to reverse';

function keyboardHints({ bindings: { keys }, autoThrottle }: Settings, labels: Labels): Hints {
  const label = (action: Action): string | undefined => {
    const bound = keys[action].filter((code) => code !== null).map(labels.keyLabel);
    return bound.length > 1 && bound.every((name) => name.endsWith('Shift')) ? 'Shift' : bound[0];
  };
  const cluster = (slot: number): Part => {
    const codes = [keys.throttle, keys.left, keys.brake, keys.right].map((slots) => slots[slot]);
    if (!codes.every((code) => code !== null)) return false;
    if (codes.every((code) => code.startsWith('Arrow'))) return 'Arrows';
    const names = codes.map(labels.keyLabel);
    return names.join(names.every((name) => name.length === 1) ? '' : '/');
  };
  return {
    controls: join(
      does([cluster(0), cluster(1)].filter(Boolean).join(' or '), 'to drive'),
      autoThrottle && 'Automatic throttle',
      does(label('nitro'), 'nitro'),
      does(label('handbrake'), 'handbrake'),
      does(label('recover'), 'recover'),
    ),
    recover: recoverWith(label('recover')),
  };
}

function gamepadHints({ bindings: { buttons }, autoThrottle }: Settings, labels: Labels): Hints {
  const label = (action: Action): string | undefined =>
    buttons[action].filter((button) => button !== null).map(labels.buttonLabel)[0];
  return {
    controls: join(
      'Left stick to steer',
      autoThrottle ? 'Automatic throttle' : does(label('throttle'), 'gas'),
      does(label('brake'), 'brake'),
      does(label('nitro'), 'nitro'),
      does(label('handbrake'), 'handbrake'),
    ),
    recover: recoverWith(label('recover')),
  };
}

const touchHints = ({ touch, autoThrottle }: Settings): Hints => ({
  controls: join(
    touch.steering === 'slider' ? 'Slide to steer' : 'Arrows to steer',
    autoThrottle ? 'Automatic throttle' : 'Hold GAS',
    'BRAKE into a turn to drift',
  ),
  recover: 'Tap RECOVER',
});

const HINTS = { keyboard: keyboardHints, gamepad: gamepadHints, touch: touchHints };

export const hintsFor = (device: Device, settings: Settings, labels: Labels): Hints =>
  HINTS[device](settings, labels);
