import type { JSX } from 'preact';
import { ROAD_SURFACES } from '../../circuit/file';
import { covers } from '../../circuit/loop';
import { useMenus } from '../../menus/controller';
import { Button } from '../../menus/parts/button';
import { Icon } from '../../menus/parts/icon';
import { t } from '../../text';
import * as commands from '../commands';
import type { Session } from '../session';
import { Glyph, type GlyphName } from './glyph';

const RESIZE = 1.12;

const beginStretch: commands.Command = (session) => {
  session.extending = !session.extending;
  session.tell();
  return true;
};

const TOOLS = {
  point: [
    ['stretch', beginStretch],
    ['straighten', commands.straighten],
    ['add', commands.addPoint],
    ['finish', commands.moveFinish],
    ['remove', commands.removePoints],
  ],
  lap: [
    ['draw', commands.drawAgain],
    ['random', commands.randomise],
    ['reverse', commands.reverse],
    ['smaller', commands.resize(1 / RESIZE)],
    ['larger', commands.resize(RESIZE)],
  ],
} as const satisfies Record<string, [GlyphName, commands.Command][]>;

function widthOf(session: Session): string {
  const { knots } = session.design;
  const stretch = commands.selectedOrAll(session);
  const widths = knots.filter((_, i) => covers(stretch, i, knots.length)).map(({ width }) => width);
  const [least, most] = [Math.min(...widths), Math.max(...widths)].map(Math.round);
  return least === most ? t('editor.width', { metres: most }) : t('editor.widths', { least, most });
}

/** For the selected points, or else for the whole lap. */
export function Tools({ session }: { session: Session }): JSX.Element {
  const { services } = useMenus();
  const run = (command: commands.Command) => () =>
    services.playSound(command(session) ? 'move' : 'denied');
  const surface = commands.surfaceOf(session);
  return (
    <div class="editor-tools">
      <div class="editor-road">
        <div class="stepper" role="group" aria-label={t('editor.widthLabel')}>
          <Button label={t('editor.narrower')} sound={null} onPress={run(commands.widen(-1))}>
            <Icon name="minus" />
          </Button>
          <output>{widthOf(session)}</output>
          <Button label={t('editor.wider')} sound={null} onPress={run(commands.widen(1))}>
            <Icon name="plus" />
          </Button>
        </div>
        <div class="segments" role="group" aria-label={t('editor.surfaceLabel')}>
          {ROAD_SURFACES.map((it) => (
            <Button key={it} chosen={it === surface} onPress={() => commands.pave(it)(session)}>
              {t(`editor.surface.${it}`)}
            </Button>
          ))}
        </div>
      </div>
      <div class="editor-row">
        {TOOLS[session.selection ? 'point' : 'lap'].map(([name, command]) => (
          <Button
            key={name}
            chosen={name === 'stretch' ? session.extending : undefined}
            sound={null}
            onPress={run(command)}
          >
            <Glyph name={name} />
            <small>{t(`editor.tool.${name}`)}</small>
          </Button>
        ))}
      </div>
    </div>
  );
}
