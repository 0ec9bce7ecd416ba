import type { JSX } from 'preact';
import { useMenus } from '../../menus/controller';
import { ACCEPT_BUTTON, BACK_BUTTON } from '../../platform/input/gamepad-state';
import { t } from '../../text';
import { BUTTONS } from '../board/gamepad';
import type { Session } from '../session';

/** What the buttons do just now, by the names that are printed on them. */
export function GamepadHelp({ session }: { session: Session }): JSX.Element {
  const { buttonLabel } = useMenus().services.rebinder;
  const { add, remove, previous, next, zoomOut, zoomIn, undo, drive } = BUTTONS;
  const rows: [string, ...number[]][] = session.selection
    ? [
        [t('editor.tool.add'), add],
        [t('editor.tool.remove'), remove],
        [t('editor.gamepad.tools'), ACCEPT_BUTTON],
        [t('menu.done'), BACK_BUTTON],
      ]
    : [
        [t('editor.gamepad.zoom'), zoomOut, zoomIn],
        [t('editor.undo'), undo],
        [t('editor.testDrive'), drive],
      ];
  rows.unshift([t('editor.gamepad.pick'), previous, next]);
  return (
    <ul class="editor-buttons">
      {rows.map(([does, ...buttons]) => (
        <li key={does}>
          {buttons.map((button) => (
            <kbd key={button}>{buttonLabel(button)}</kbd>
          ))}
          {does}
        </li>
      ))}
    </ul>
  );
}
