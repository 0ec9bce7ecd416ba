import { contains } from '../../layout/rect';
import type { ScreenLayout } from '../../layout/screen';
import type { GameAction } from './actions';
import type { Fingers } from './fingers';
import { forbidGestures } from './gestures';

interface PointerHost {
  surface: HTMLElement;
  layout: () => ScreenLayout | null;
  driving: () => boolean;
  onAction: (action: GameAction) => void;
  /** A finger came down anywhere on the page. */
  onTouch: () => void;
  /** A finger took hold of a pad. */
  onPress: () => void;
  onCancel: () => void;
}

/** Feeds touches, and the mouse, to the capture rules. */
export function listenToPointers(fingers: Fingers, host: PointerHost): void {
  const { surface } = host;
  forbidGestures(surface);

  const locate = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const onPauseButton = (x: number, y: number): boolean => {
    const layout = host.layout();
    const button = layout?.pads.pause ?? layout?.instruments.pauseButton;
    return !!button && contains(button, x, y);
  };

  window.addEventListener(
    'pointerdown',
    (event) => {
      if (event.pointerType === 'touch') host.onTouch();
    },
    { capture: true },
  );
  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const [x, y] = locate(event);
    if (onPauseButton(x, y)) host.onAction('pause');
    else if (host.driving()) {
      const pad = fingers.press(event.pointerId, x, y, host.layout()?.pads ?? {});
      if (pad === 'recover') host.onAction('recover');
      else if (pad) host.onPress();
    } else fingers.rest(event.pointerId, x, y, host.layout()?.pads ?? {});
  });
  // On the window, because a captured finger may slide off the surface, or under a message.
  window.addEventListener('pointermove', (event) => {
    const [x, y] = locate(event);
    fingers.slide(event.pointerId, x, y, host.layout()?.pads ?? {});
    if (event.pointerType !== 'mouse') return;
    surface.style.cursor = host.driving() && onPauseButton(x, y) ? 'pointer' : '';
  });
  window.addEventListener('pointerup', (event) => fingers.lift(event.pointerId), { capture: true });
  window.addEventListener('pointercancel', host.onCancel, { capture: true });
}
