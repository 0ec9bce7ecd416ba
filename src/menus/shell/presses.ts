/** A person needs about this long to see that the race has given way to a page. */
const REACTION_MILLISECONDS = 600;
const DOUBLE_TAP = { milliseconds: 350, pixels: 32 };
/** A finger that moves further is scrolling. */
const TAP_SLOP_PIXELS = 12;

interface Point {
  clientX: number;
  clientY: number;
}

/** Not the event itself, which would keep alive the page that it was on. */
interface Click extends Point {
  timeStamp: number;
  back: boolean;
  screen: WeakRef<Element> | null;
}

const apart = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const buttonOf = ({ target }: Event): HTMLButtonElement | null =>
  target instanceof Element ? target.closest('button') : null;
const isBack = (event: Event): boolean => buttonOf(event)?.matches('.back') === true;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps a press that was meant for one screen from working the next. */
export class PressGuard {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private byTouch = false;
  private last: Click | null = null;

  /** `drives` says whether a key is one that the player drives with. */
  constructor(
    private readonly host: HTMLElement,
    drives: (code: string) => boolean,
  ) {
    const first = { capture: true };
    addEventListener('click', (event) => this.onClick(event), first);
    addEventListener(
      'pointerdown',
      ({ pointerType }) => {
        this.byTouch = pointerType === 'touch';
        if (this.byTouch) this.catches();
      },
      first,
    );
    addEventListener(
      'keydown',
      (event) => {
        const presses = event.key === ' ' || event.key === 'Enter';
        if (presses && !event.repeat && drives(event.code) && this.catches()) swallow(event);
      },
      first,
    );
  }

  /** A page has opened by itself, over a race. The controls that drive wait until they are at rest. */
  raise(): void {
    clearTimeout(this.timer);
    this.host.classList.toggle('unbidden', this.byTouch);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.host.classList.remove('unbidden');
    }, REACTION_MILLISECONDS);
  }

  /** Whether a press of a control that drives comes too soon. Such a press begins the wait again. */
  catches(): boolean {
    if (this.timer === undefined) return false;
    this.raise();
    return true;
  }

  private get screen(): Element | null {
    return [...this.host.querySelectorAll('.page, dialog[open]')].at(-1) ?? null;
  }

  private onClick(click: MouseEvent): void {
    // Keys and gamepads click with no count.
    if (click.detail === 0 || !this.host.contains(click.target as Node)) return;
    const { last, screen } = this;
    const back = isBack(click);
    // Back is in the same place on every page, so that it can be pressed in a run.
    const stays = last !== null && (last.screen ? last.screen.deref() : null) === screen;
    if (last && !stays && this.repeats(last, click) && !(back && last.back)) return swallow(click);
    const { clientX, clientY, timeStamp } = click;
    this.last = { clientX, clientY, timeStamp, back, screen: screen && new WeakRef(screen) };
  }

  /** A mouse's clicks are counted by the player's own settings. Safari does not count taps. */
  private repeats(before: Click, click: MouseEvent): boolean {
    if (!this.byTouch) return click.detail > 1;
    const soon = click.timeStamp - before.timeStamp < DOUBLE_TAP.milliseconds;
    return soon && apart(before, click) < DOUBLE_TAP.pixels;
  }
}

/** Browsers make no click of a tap while another finger is down, such as a thumb on a pad. */
export function hearCrowdedTaps(host: HTMLElement): void {
  const starts = new Map<number, Touch>();
  host.addEventListener(
    'touchstart',
    ({ touches, changedTouches }) => {
      for (const touch of changedTouches) {
        if (touches.length > 1) starts.set(touch.identifier, touch);
        else starts.clear();
      }
    },
    { passive: true },
  );
  host.addEventListener('touchend', (event) => {
    const [touch] = event.changedTouches;
    const start = starts.get(touch.identifier);
    starts.delete(touch.identifier);
    if (!start || apart(start, touch) > TAP_SLOP_PIXELS || !event.cancelable) return;
    event.preventDefault();
    buttonOf(event)?.click();
  });
}
