import { element, setText } from './dom';

/** A table whose cells are kept, and rewritten as their text changes. */
export class Readout {
  readonly view: HTMLTableElement;
  private readonly body = element('tbody');

  constructor(heading: readonly string[] = []) {
    const cells = heading.map((text) => element('th', {}, text));
    const head = cells.length > 0 ? [element('thead', {}, element('tr', {}, ...cells))] : [];
    this.view = element('table', { className: 'debug-table' }, ...head, this.body);
  }

  /** `classOf` gives a row's class, by its position. */
  show(rows: readonly (readonly string[])[], classOf?: (index: number) => string): void {
    const { body } = this;
    while (body.rows.length > rows.length) body.deleteRow(-1);
    rows.forEach((texts, i) => {
      const row = body.rows[i] ?? body.insertRow();
      row.className = classOf?.(i) ?? '';
      texts.forEach((text, j) => setText(row.cells[j] ?? row.insertCell(), text));
    });
  }
}
