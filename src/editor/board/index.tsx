import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../circuit/spline';
import { useMenus } from '../../menus/controller';
import { forbidGestures } from '../../platform/input/gestures';
import { t } from '../../text';
import type { Session } from '../session';
import { GamepadControls } from './gamepad';
import { Gestures } from './gestures';
import { Keys } from './keys';
import type { BoardPainter } from './painter';

/** A wheel's notch is about 100, and a pinch on a touchpad comes as small turns with Ctrl. */
const ZOOM_PER_TURN = { wheel: 0.0018, pinch: 0.01 };
const PIXELS_PER_LINE = 33;

interface BoardProps {
  session: Session;
  painter: BoardPainter;
  /** Gives the focus to the buttons, which no direction leads to from under them. */
  focusTools(): void;
  /** Floats over the part that no panel covers. */
  children: ComponentChildren;
}

/** The canvas covers the screen, as the game's picture does, so the two share their coordinates. */
export function Board({ session, painter, focusTools, children }: BoardProps): JSX.Element {
  const menus = useMenus();
  const canvas = useRef<HTMLCanvasElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const gestures = useMemo(
    () => new Gestures(session, () => menus.notify(t('editor.noLoop'))),
    [session, menus],
  );

  useLayoutEffect(() => {
    const [board, free] = [canvas.current, clear.current];
    if (!board || !free) return;
    const measure = (): void => {
      const { x, y, width, height } = free.getBoundingClientRect();
      const size = { width: board.clientWidth, height: board.clientHeight };
      Object.assign(session.lens, size, { clear: { x, y, width, height } });
      if (session.framed) session.frame();
      session.host.redraw();
    };
    // Or a quick drag starts an unseen fling, and the next tap on a button only stops it.
    forbidGestures(board);
    const keys = new Keys(session);
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement || menus.dialogs.length > 0;
      if (isTyping || !keys.down(event, event.target === board)) return;
      event.preventDefault();
      // From a button, a key that picks a point also gives the arrows to the board.
      if (session.selection) board.focus();
    };
    const gamepad = new GamepadControls(session, menus, board, focusTools);
    menus.onGamepad = (press) => gamepad.hear(press);
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', onKeyDown, { signal });
    for (const type of ['keyup', 'blur']) addEventListener(type, () => keys.up(), { signal });
    const sizes = new ResizeObserver(measure);
    for (const element of [board, free]) sizes.observe(element);
    painter.canvas = board;
    measure();
    return () => {
      gestures.cancel();
      keys.up();
      gamepad.letGo();
      menus.onGamepad = null;
      listening.abort();
      sizes.disconnect();
      painter.canvas = null;
    };
  }, [session, painter, menus, gestures, focusTools]);

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
  const press = (event: PointerEvent): void => {
    canvas.current?.setPointerCapture(event.pointerId);
    gestures.down({
      id: event.pointerId,
      at: placeOf(event),
      byTouch: event.pointerType === 'touch',
      extends: event.shiftKey,
      pans: event.button !== 0,
    });
  };
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    const rate = event.ctrlKey ? ZOOM_PER_TURN.pinch : ZOOM_PER_TURN.wheel;
    session.lens.zoom(Math.exp(-pixels * rate), placeOf(event));
    session.framed = false;
    session.host.redraw();
  };

  return (
    <>
      <canvas
        ref={canvas}
        class="editor-board"
        role="application"
        tabIndex={0}
        data-autofocus
        aria-label={t('editor.board')}
        onPointerDown={press}
        onPointerMove={(event) => gestures.move(event.pointerId, placeOf(event))}
        onPointerUp={(event) => gestures.up(event.pointerId)}
        onPointerCancel={() => gestures.cancel()}
        onWheel={turn}
      />
      <div class="editor-clear">
        <div ref={clear} class="editor-view" />
        {children}
      </div>
    </>
  );
}
