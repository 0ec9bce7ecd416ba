import type { JSX } from 'preact';
import { loopMetres } from '../../circuit/edit/trace';
import { formatTime } from '../../layout/format';
import { useMenus } from '../../menus/controller';
import { Button } from '../../menus/parts/button';
import { formatDistance } from '../../menus/wording';
import { say, t } from '../../text';
import { mend } from '../commands';
import type { Session } from '../session';

/** The lap's figures, or else why it cannot be raced. */
export function Status({ session }: { session: Session }): JSX.Element {
  const { units } = useMenus().profile.settings;
  const { verdict, circuit, road, lens } = session;
  if (verdict?.kind === 'faulty') {
    const [{ fact, place }, ...others] = verdict.faults;
    const show = (): void => {
      if (place) lens.reveal(place);
      session.host.redraw();
    };
    return (
      <div class="editor-status faulty">
        <Button tone="bare" onPress={show}>
          <span role="alert">{t('editor.faults', { first: say(fact), more: others.length })}</span>
        </Button>
        {place && <Button onPress={() => mend(session)}>{t('editor.mend')}</Button>}
      </div>
    );
  }
  return (
    <dl class="editor-status">
      <dt>{t('editor.length')}</dt>
      <dd>{formatDistance(circuit?.lengthMetres ?? loopMetres(road), units)}</dd>
      <dt>{t('editor.aceLap')}</dt>
      <dd>{formatTime(circuit && session.host.aceSeconds())}</dd>
    </dl>
  );
}

/** What can be done next, which is also how a screen reader learns what is selected. */
export function Hint({
  session: { selection, extending, design },
}: {
  session: Session;
}): JSX.Element {
  const total = design.knots.length;
  const selected = selection && {
    first: selection.from + 1,
    last: ((selection.from + selection.count - 1) % total) + 1,
    count: selection.count,
    total,
  };
  const idle = selected ? t('editor.hint.selected', selected) : t('editor.hint.lap');
  return (
    <p class="editor-hint muted" role="status">
      {extending ? t('editor.hint.extending') : idle}
    </p>
  );
}
