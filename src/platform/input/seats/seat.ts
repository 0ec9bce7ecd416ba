import { NEUTRAL, type DriverCommand } from '../../../../components/command';
import type { Settings } from '../../../profile/settings/settings';
import { t } from '../../../text';
import type { Devices } from '..';
import { commandFrom, withAutomaticThrottle } from '../actions';
import type { ConnectedPad } from '../gamepads';
import { hintsFor, type Hints } from '../hints';
import { buttonLabel } from '../labels';
import { KEY_SETS } from './key-sets';

/** One of the key sets, or a gamepad by the browser's index. */
export interface Source {
  device: 'keyboard' | 'gamepad';
  index: number;
}

export type SharedDevices = Pick<
  Devices,
  'driving' | 'keyboard' | 'gamepads' | 'rebinder' | 'rumble'
>;

/** One person's part of the devices. */
export class DeviceSeat {
  autoThrottle = false;
  /** Set while its keys only stand in for a gamepad, because nobody has driven with them. */
  provisional = false;
  private hinted: { source: Source; autoThrottle: boolean; hints: Hints } | null = null;

  constructor(
    private readonly devices: SharedDevices,
    private readonly settings: () => Settings,
    public source: Source,
  ) {}

  get unplugged(): boolean {
    return this.source.device === 'gamepad' && !this.gamepad;
  }

  /** As of the devices' last poll. */
  get command(): DriverCommand {
    const { devices, source, gamepad } = this;
    if (!devices.driving || this.unplugged) return NEUTRAL;
    const command =
      gamepad?.state.command(this.settings().bindings.buttons) ??
      commandFrom((action) => Number(devices.keyboard.holds(action, KEY_SETS[source.index])));
    return this.autoThrottle ? withAutomaticThrottle(command) : command;
  }

  get label(): string {
    const { device, index } = this.source;
    if (device === 'gamepad') {
      return t(this.unplugged ? 'split.unplugged' : 'split.gamepad', { number: index + 1 });
    }
    const { throttle, left, brake, right } = KEY_SETS[index];
    const codes = [throttle, left, brake, right].map(([code]) => code ?? '');
    if (codes[0].startsWith('Arrow')) return t('hint.arrows');
    if (codes[0].startsWith('Numpad')) return t('split.numpad');
    return codes.map(this.devices.rebinder.keyLabel).join('');
  }

  hint(topic: keyof Hints = 'controls'): string {
    const { source, autoThrottle } = this;
    if (this.hinted?.source !== source || this.hinted.autoThrottle !== autoThrottle) {
      const settings = this.settings();
      const keys = KEY_SETS[source.device === 'keyboard' ? source.index : 0];
      const hints = hintsFor(
        source.device,
        { ...settings, autoThrottle, bindings: { ...settings.bindings, keys } },
        { ...this.devices.rebinder, buttonLabel: (it) => buttonLabel(it, this.gamepad?.raw) },
      );
      this.hinted = { source, autoThrottle, hints };
    }
    return this.hinted.hints[topic];
  }

  rumble(strength: number): void {
    if (this.gamepad) this.devices.rumble(strength, this.gamepad);
  }

  private get gamepad(): ConnectedPad | undefined {
    const { device, index } = this.source;
    return device === 'gamepad' ? this.devices.gamepads.get(index) : undefined;
  }
}
