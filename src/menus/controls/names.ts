import type { Action } from '../../profile/settings/bindings';

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  throttle: 'Accelerate',
  brake: 'Brake and reverse',
  left: 'Steer left',
  right: 'Steer right',
  nitro: 'Nitro',
  handbrake: 'Handbrake',
  recover: 'Recover',
  restart: 'Restart',
  pause: 'Pause',
  camera: 'Camera',
  expandHud: 'Expanded HUD',
  debug: 'Debug panel',
};
