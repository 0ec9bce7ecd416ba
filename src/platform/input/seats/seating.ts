import { slotOf } from '../../../profile/settings/bindings';
import type { Settings } from '../../../profile/settings/settings';
import type { Sharing } from '..';
import { MENU_BUTTONS } from '../gamepad-state';
import { EVERYBODYS_KEYS, KEY_SETS } from './key-sets';
import { DeviceSeat, type SharedDevices, type Source } from './seat';

/** `seat` is a position in the list of seats. */
export interface SeatingHost {
  settings(): Settings;
  /** Whether a device that has no seat may have a new one. */
  hasRoom(): boolean;
  onJoin(seat: number): void;
  onRecover(seat: number): void;
  onUnplug(seat: number): void;
  /** The seat has another device. */
  onRejoin(seat: number): void;
}

/** Gives each key set and gamepad to one person at most. */
export class Seating implements Sharing {
  readonly keys = EVERYBODYS_KEYS;
  readonly seats: DeviceSeat[] = [];

  constructor(
    private readonly devices: SharedDevices,
    private readonly host: SeatingHost,
  ) {}

  /** The keys that join. */
  get joinKeys(): string[] {
    return KEY_SETS.filter((_, index) => this.seatOf({ device: 'keyboard', index }) < 0).map(
      ({ throttle: [code] }) => this.devices.rebinder.keyLabel(code ?? ''),
    );
  }

  /** Seats people without a press. A gamepad can take any seat after the second. */
  fill(count: number): void {
    for (let index = 0; index < count; index++) {
      this.add({ device: 'keyboard', index }).provisional = index >= 2;
    }
  }

  onKey(code: string): boolean {
    const index = KEY_SETS.findIndex((keys) => slotOf(keys, code));
    if (index < 0) return false;
    const source = { device: 'keyboard', index } as const;
    const action = slotOf(KEY_SETS[index], code)?.action;
    const seat = this.seatOf(source);
    if (seat < 0) return action === 'throttle' && this.claim(source);
    if (!this.devices.driving) return false;
    this.seats[seat].provisional = false;
    if (action === 'recover') this.host.onRecover(seat);
    return false;
  }

  onButton(button: number, index: number): boolean {
    const source = { device: 'gamepad', index } as const;
    const { driving } = this.devices;
    const seat = this.seatOf(source);
    if (seat < 0) {
      // In the menus, a gamepad can find its way about and go back without joining.
      const steers = !driving && (MENU_BUTTONS[button] ?? 'accept') !== 'accept';
      return !steers && this.claim(source);
    }
    const action = slotOf(this.host.settings().bindings.buttons, button)?.action;
    if (driving && action === 'recover') this.host.onRecover(seat);
    return false;
  }

  onUnplug(index: number): void {
    const seat = this.seatOf({ device: 'gamepad', index });
    if (seat >= 0) this.host.onUnplug(seat);
  }

  private seatOf({ device, index }: Source): number {
    return this.seats.findIndex(({ source }) => source.device === device && source.index === index);
  }

  private add(source: Source): DeviceSeat {
    const seat = new DeviceSeat(this.devices, this.host.settings, source);
    this.seats.push(seat);
    this.host.onJoin(this.seats.length - 1);
    return seat;
  }

  /** Returns whether the press is used up. In a race it goes on to drive. */
  private claim(source: Source): boolean {
    const { seats, host } = this;
    const isPad = source.device === 'gamepad';
    const vacant = seats.find((it) => it.unplugged) ?? seats.find((it) => isPad && it.provisional);
    if (vacant) {
      Object.assign(vacant, { source, provisional: !isPad });
      host.onRejoin(seats.indexOf(vacant));
    } else if (host.hasRoom()) this.add(source);
    else return false;
    return !this.devices.driving;
  }
}
