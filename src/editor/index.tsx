import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { useMenus } from '../menus/controller';
import { Button } from '../menus/parts/button';
import { Icon } from '../menus/parts/icon';
import { focusFirst } from '../menus/shell/focus';
import { t } from '../text';
import { Board } from './board';
import type { BoardPainter } from './board/painter';
import { randomise } from './commands';
import { Actions } from './panels/actions';
import { GamepadHelp } from './panels/gamepad-help';
import { Glyph } from './panels/glyph';
import { OpenDialog } from './panels/open';
import { SettingsDialog } from './panels/settings';
import { Hint, Status } from './panels/status';
import { Tools } from './panels/tools';
import type { Session } from './session';
import './editor.css';

const KEY_HELP = ['pick', 'move', 'shape', 'road', 'view'] as const;

function Header({ session, onSettings }: { session: Session; onSettings(): void }): JSX.Element {
  const menus = useMenus();
  const { past, future, present } = session.history;
  return (
    <header>
      <Button label={t('menu.back')} sound={null} onPress={() => menus.back()}>
        <Icon name="back" />
      </Button>
      <Button
        class="editor-name"
        label={t('editor.settingsOf', { name: present.name })}
        onPress={onSettings}
      >
        <Icon name="sliders" />
        <b>{present.name}</b>
      </Button>
      <Button label={t('editor.undo')} refused={past.length === 0} onPress={() => session.undo()}>
        <Glyph name="undo" />
      </Button>
      <Button label={t('editor.redo')} refused={future.length === 0} onPress={() => session.redo()}>
        <Glyph name="redo" />
      </Button>
    </header>
  );
}

function EditorPage({
  session,
  painter,
}: {
  session: Session;
  painter: BoardPainter;
}): JSX.Element {
  const [, redraw] = useReducer((turn: number) => turn + 1, 0);
  useLayoutEffect(() => session.subscribe(() => redraw(0)), [session]);
  const [dialog, setDialog] = useState<'open' | 'settings' | null>(null);
  const close = (): void => setDialog(null);
  const dock = useRef<HTMLDivElement>(null);
  const focusTools = useCallback(() => void (dock.current && focusFirst(dock.current)), []);
  const byGamepad = useMenus().services.device() === 'gamepad';
  const isEmpty = session.road.length === 0;
  return (
    <main class="page editor" aria-label={t('page.editor')} data-no-drive>
      <Header session={session} onSettings={() => setDialog('settings')} />
      <Board session={session} painter={painter} focusTools={focusTools}>
        {isEmpty ? (
          !session.stroke && <h2>{t('editor.invitation')}</h2>
        ) : (
          <>
            <Status session={session} />
            {byGamepad && <GamepadHelp session={session} />}
            <Button class="editor-frame" label={t('editor.frame')} onPress={() => session.frame()}>
              <Icon name="expand" />
            </Button>
          </>
        )}
      </Board>
      <div ref={dock} class="editor-dock">
        {isEmpty ? (
          <div class="editor-empty">
            <p class="muted">{t('editor.hint.empty')}</p>
            <Button onPress={() => randomise(session)}>
              <Glyph name="random" />
              {t('editor.startRandom')}
            </Button>
          </div>
        ) : (
          <>
            <Hint session={session} />
            <Tools session={session} />
          </>
        )}
        {!byGamepad && (
          <ul class="editor-keys muted">
            {KEY_HELP.map((topic) => (
              <li key={topic}>{t(`editor.keys.${topic}`)}</li>
            ))}
          </ul>
        )}
        <Actions session={session} onOpen={() => setDialog('open')} />
      </div>
      {dialog === 'open' && <OpenDialog session={session} onClose={close} />}
      {dialog === 'settings' && <SettingsDialog session={session} onClose={close} />}
    </main>
  );
}

export const editorPage = (session: Session, painter: BoardPainter): JSX.Element => (
  <EditorPage session={session} painter={painter} />
);
