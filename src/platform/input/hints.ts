import type { Action, Rebinder } from '../../profile/settings/bindings';
import type { Settings } from '../../profile/settings/settings';
import { t } from '../../text';
import type { Device } from './actions';

export interface Hints {
  /** How to drive, in a line. */
  controls: string;
  /** How to get a stuck car back on the road. */
  recover: string;
  /** How to rewind. Empty where nothing is bound to it. */
  rewind: string;
}

type Labels = Pick<Rebinder, 'keyLabel' | 'buttonLabel'>;
type Hinted = 'throttle' | 'brake' | 'nitro' | 'handbrake' | 'recover';
type Part = string | false | undefined;

const join = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');
const does = (input: string | undefined, action: Hinted): Part =>
  input && t(`hint.${action}`, { input });
const recoverWith = (label: string | undefined): string =>
  label ? t('hint.pressToRecover', { input: label }) : t('hint.reverse');
const rewindWith = (label: string | undefined): string =>
  label ? t('rewind.hint', { input: label }) : '';

function keyboardHints({ bindings: { keys }, autoThrottle }: Settings, labels: Labels): Hints {
  const label = (action: Action): string | undefined => {
    const bound = keys[action].filter((code) => code !== null);
    // Five taps of Shift open Sticky Keys on Windows, so any other key is the better advice.
    const others = bound.filter((code) => !code.startsWith('Shift'));
    if (others.length > 0) return labels.keyLabel(others[0]);
    return bound.length > 1 ? t('key.shift') : bound.map(labels.keyLabel)[0];
  };
  const cluster = (slot: number): Part => {
    const codes = [keys.throttle, keys.left, keys.brake, keys.right].map((slots) => slots[slot]);
    if (!codes.every((code) => code !== null)) return false;
    if (codes.every((code) => code.startsWith('Arrow'))) return t('hint.arrows');
    const names = codes.map(labels.keyLabel);
    return names.join(names.every((name) => name.length === 1) ? '' : '/');
  };
  const [first, others] = [cluster(0), cluster(1)].filter(Boolean);
  return {
    controls: join(
      first &&
        (others
          ? t('hint.driveEither', { keys: first, others })
          : t('hint.drive', { keys: first })),
      autoThrottle && t('hint.autoThrottle'),
      does(label('nitro'), 'nitro'),
      does(label('handbrake'), 'handbrake'),
      does(label('recover'), 'recover'),
    ),
    recover: recoverWith(label('recover')),
    rewind: rewindWith(label('rewind')),
  };
}

function gamepadHints({ bindings: { buttons }, autoThrottle }: Settings, labels: Labels): Hints {
  const label = (action: Action): string | undefined =>
    buttons[action].filter((button) => button !== null).map(labels.buttonLabel)[0];
  return {
    controls: join(
      t('hint.stick'),
      autoThrottle ? t('hint.autoThrottle') : does(label('throttle'), 'throttle'),
      does(label('brake'), 'brake'),
      does(label('nitro'), 'nitro'),
      does(label('handbrake'), 'handbrake'),
    ),
    recover: recoverWith(label('recover')),
    rewind: rewindWith(label('rewind')),
  };
}

const touchHints = ({ touch, autoThrottle, autoBrake }: Settings): Hints => ({
  controls: join(
    touch.steering === 'slider' ? t('hint.slider') : t('hint.buttons'),
    ...(autoThrottle && autoBrake
      ? [t('hint.oneThumb')]
      : [autoThrottle ? t('hint.autoThrottle') : t('hint.holdGas'), t('hint.drift')]),
  ),
  recover: t('hint.tapToRecover'),
  rewind: rewindWith(t('rewind.pad')),
});

const HINTS = { keyboard: keyboardHints, gamepad: gamepadHints, touch: touchHints };

export const hintsFor = (device: Device, settings: Settings, labels: Labels): Hints =>
  HINTS[device](settings, labels);
