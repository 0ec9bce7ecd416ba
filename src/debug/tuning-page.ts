import { downloadFile } from '../platform/files';
import { writeTuningFile } from '../race/tuning-file';
import { button, buttonRow, checkbox, element, setText, StrictPane } from './dom';
import type { DebugHost } from './host';
import type { Page, Report } from './page';
import { addTuningRows, type RowFilter } from './tuning-rows';

const FILE_NAME = 'late-apex-tuning.json';

const countOf = (count: number): string => `${count} changed value${count === 1 ? '' : 's'}`;

/** The tuning table, with its search box and its file. */
export function createTuningPage(host: DebugHost, report: Report): Page {
  const table = element('div');
  const rows = addTuningRows(new StrictPane({ container: table }), host);
  const nothing = element('p', { className: 'debug-note', hidden: true }, 'No value matches.');
  const filter: RowFilter = { words: '', changedOnly: false };
  const refilter = (change: Partial<RowFilter>): void => {
    nothing.hidden = rows.filter(Object.assign(filter, change)) > 0;
  };
  const search = element('input', {
    type: 'search',
    placeholder: 'Search',
    ariaLabel: 'Search the tuning table',
    autocapitalize: 'off',
    spellcheck: false,
    oninput: () => refilter({ words: search.value }),
  });

  /** What "Reset all" took away, until something else is changed. */
  let undone: ReturnType<DebugHost['tuning']> | null = null;
  let shown: unknown = null;
  const reset = button('', () => {
    const before = host.tuning();
    const restoring = Object.keys(before).length === 0;
    host.tune((restoring && undone) || {});
    undone = restoring ? null : before;
  });

  async function importFile(): Promise<string | null> {
    const changes = await host.pickTuning();
    if (!changes) return null;
    host.tune(changes);
    refilter({});
    return `Imported ${countOf(Object.keys(host.tuning()).length)}.`;
  }

  return {
    title: 'Tuning',
    view: element(
      'div',
      {},
      element(
        'div',
        { className: 'debug-sticky' },
        buttonRow(
          search,
          checkbox('Changed', (changedOnly) => refilter({ changedOnly })),
        ),
      ),
      buttonRow(
        button('Export', () => downloadFile(FILE_NAME, writeTuningFile(host.tuning()))),
        button('Import', () => report(importFile())),
        reset,
      ),
      nothing,
      table,
    ),
    refresh() {
      if (shown === host.tuning()) return;
      shown = host.tuning();
      rows.refresh();
      const count = Object.keys(host.tuning()).length;
      if (count > 0) undone = null;
      reset.disabled = count === 0 && !undone;
      setText(reset, undone ? 'Undo reset' : count > 0 ? `Reset all (${count})` : 'Reset all');
    },
  };
}
