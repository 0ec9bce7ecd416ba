import type { Page } from '../navigation';
import { nearest, type Direction } from './nearest';

const FOCUSABLE = ':is(button, input, select, a[href], [tabindex="0"]):not(:disabled)';
const ADJUSTABLE = '[type=range], [type=number], select';
const SCROLL_SHARE = 0.6;

/** An open dialog keeps the focus to itself. */
const scopeOf = (host: Element): Element =>
  [...host.querySelectorAll('dialog[open]')].at(-1) ?? host;

const controlsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((it) => it.offsetParent !== null);

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Focuses the way back to the page just left, or else the page's main control. */
export function focusFirst(host: Element, cameFrom: Page | null = null): void {
  const scope = scopeOf(host);
  const controls = controlsIn(scope === host ? (host.querySelector('.page') ?? host) : scope);
  focus(
    controls.find((it) => cameFrom !== null && it.dataset.opens === cameFrom) ??
      controls.find((it) => it.hasAttribute('data-autofocus')) ??
      controls.find((it) => !it.closest('header')),
  );
}

/** A gamepad makes no key events, so the browser does not know to draw the focus ring. */
export function showFocusRing(host: HTMLElement): void {
  if (host.classList.contains('steered')) return;
  host.classList.add('steered');
  addEventListener('pointerdown', () => host.classList.remove('steered'), { once: true });
}

/** Whether keys or a gamepad have brought the focus into this element. */
export const showsFocus = (within: Element): boolean =>
  within.querySelector(':focus-visible, .steered :focus') !== null;

/** Lets a slider, a list of options or a long text take a step for itself. */
function adjust(control: HTMLElement, direction: Direction): boolean {
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    if (!control.matches('.scroller')) return false;
    const before = control.scrollTop;
    control.scrollTop += step * control.clientHeight * SCROLL_SHARE;
    return control.scrollTop !== before;
  }
  if (control instanceof HTMLInputElement && control.matches(ADJUSTABLE)) {
    control.stepUp(step);
  } else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Returns whether anything moved. */
export function moveFocus(host: HTMLElement, direction: Direction): boolean {
  showFocusRing(host);
  const controls = controlsIn(scopeOf(host));
  const current = controls.find((it) => it === document.activeElement);
  if (!current) {
    focusFirst(host);
    return true;
  }
  if (adjust(current, direction)) return true;
  // Controls scrolled out of a list lie under their list's neighbours, so the list has first call.
  // Before it comes a stepper, whose other end may be further off than the next row.
  const groups = ['.stepper', '.scroller'].map((it) => current.parentElement?.closest(it));
  for (const group of [...groups, host]) {
    const others = controls.filter((it) => it !== current && group?.contains(it));
    const boxes = others.map((it) => it.getBoundingClientRect());
    const index = nearest(current.getBoundingClientRect(), boxes, direction);
    if (index < 0) continue;
    focus(others[index]);
    return true;
  }
  // Left and right are a slider's own, so in a single row of controls up and down must lead off it.
  if (!current.matches(ADJUSTABLE)) return false;
  const neighbour = controls[controls.indexOf(current) + (direction === 'up' ? -1 : 1)];
  focus(neighbour);
  return neighbour !== undefined;
}

export function pressFocused(host: HTMLElement): void {
  showFocusRing(host);
  const current = controlsIn(scopeOf(host)).find((it) => it === document.activeElement);
  if (current) current.click();
  else focusFirst(host);
}
