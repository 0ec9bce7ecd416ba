import type { FolderApi } from 'tweakpane';
import { TUNING_ENTRIES, type TuningChanges, type TuningEntry } from '../../components/tuning';
import { clamp } from '../../systems/model/scalar';
import { button, element } from './dom';
import type { DebugHost } from './host';

/** A dragged slider gives sixteen, of which a tuner means about this many. */
const SIGNIFICANT_DIGITS = 4;

interface Row {
  entry: TuningEntry;
  show(shown: boolean): void;
  refresh(): void;
}

export interface RowFilter {
  words: string;
  changedOnly: boolean;
}

/** Every word has to be found, in the name, the unit or the meaning. */
function matches(entry: TuningEntry, filter: RowFilter, changes: TuningChanges): boolean {
  const text = `${entry.name} ${entry.unit} ${entry.meaning}`.toLowerCase();
  const words = filter.words.toLowerCase().split(/\s+/);
  return (
    words.every((word) => text.includes(word)) && (!filter.changedOnly || entry.name in changes)
  );
}

function addRow(folder: FolderApi, entry: TuningEntry, host: DebugHost): Row {
  const { name, key, unit, min, max, meaning, value: usual } = entry;
  const tune = (value: number): void => host.tune({ ...host.tuning(), [name]: value });
  const target = {
    get value(): number {
      return host.tuning()[name] ?? usual;
    },
    set value(next: number) {
      // A refresh writes back what it has just read, and must not round an imported value.
      if (next === this.value) return;
      tune(clamp(Number(next.toPrecision(SIGNIFICANT_DIGITS)), min, max));
    },
  };
  const binding = folder.addBinding(target, 'value', {
    label: key,
    min,
    max,
    keyScale: (max - min) / 100,
    pointerScale: (max - min) / 1000,
    format: (value: number) => String(Number(value.toPrecision(SIGNIFICANT_DIGITS))),
  });
  const range = `${min} to ${max}${unit && ` ${unit}`}, default ${usual}`;
  const row = binding.element;
  row.classList.add('debug-entry');
  row.dataset.name = name;
  row.querySelector('input')?.setAttribute('aria-label', name);
  row.append(
    button('↺', () => tune(usual), `Reset ${name}`),
    element('p', {}, `${meaning} `, element('span', {}, range)),
  );
  return {
    entry,
    show: (shown) => (binding.hidden = !shown),
    refresh() {
      binding.refresh();
      row.classList.toggle('changed', name in host.tuning());
    },
  };
}

interface TuningRows {
  /** Shows the host's present values. */
  refresh(): void;
  /** Returns how many rows are left. */
  filter(filter: RowFilter): number;
}

/** A folder for each group of the tuning table, and a slider for each entry. */
export function addTuningRows(parent: FolderApi, host: DebugHost): TuningRows {
  const groups = [...new Set(TUNING_ENTRIES.map(({ group }) => group))].map((group) => {
    const folder = parent.addFolder({ title: group, expanded: group === TUNING_ENTRIES[0].group });
    const entries = TUNING_ENTRIES.filter((entry) => entry.group === group);
    return { group, folder, rows: entries.map((entry) => addRow(folder, entry, host)) };
  });

  return {
    refresh() {
      for (const { group, folder, rows } of groups) {
        for (const row of rows) row.refresh();
        const changed = rows.filter(({ entry }) => entry.name in host.tuning()).length;
        folder.title = changed > 0 ? `${group} · ${changed} changed` : group;
        folder.element.classList.toggle('changed', changed > 0);
      }
    },
    filter(filter) {
      const filtering = filter.changedOnly || filter.words.trim() !== '';
      return groups.reduce((count, { folder, rows }, i) => {
        const found = rows.filter(({ entry }) => matches(entry, filter, host.tuning()));
        for (const row of rows) row.show(found.includes(row));
        folder.hidden = found.length === 0;
        folder.expanded = filtering || i === 0;
        return count + found.length;
      }, 0);
    },
  };
}
