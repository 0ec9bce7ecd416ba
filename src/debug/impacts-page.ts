import { BARRIER } from '../../components/contacts';
import { button, buttonRow, checkbox, element, setText } from './dom';
import { describeVerdict, type ImpactLog } from './impact-log';
import type { Page } from './page';
import { Readout } from './readout';

const ROWS_AT_A_TIME = 60;

export function createImpactsPage(log: ImpactLog): Page {
  const table = new Readout(['Time', 'Bodies', 'Speed', 'Impulse / mass', 'Verdict']);
  table.view.classList.add('debug-impacts');
  const note = element('p', { className: 'debug-note' });
  const filter = { allCars: false, hitsOnly: false, rows: ROWS_AT_A_TIME };
  const older = button('Older', () => (filter.rows += ROWS_AT_A_TIME));
  const controls = buttonRow(
    checkbox('All cars', (checked) => (filter.allCars = checked)),
    checkbox('Hits only', (checked) => (filter.hitsOnly = checked)),
    button('Clear', () => log.clear()),
  );
  return {
    title: 'Impacts',
    view: element('div', {}, controls, table.view, note, buttonRow(older)),
    refresh({ world }, chosen) {
      const nameOf = (body: number): string =>
        body === BARRIER ? 'barrier' : world.entrants[body].name.split(' ')[0];
      const found = log.impacts.filter(
        ({ car, verdict }) =>
          (filter.allCars || car === chosen) && (verdict.counted || !filter.hitsOnly),
      );
      const shown = found.slice(-filter.rows).reverse();
      table.show(
        shown.map(({ at, car, other, speed, deltaV, verdict, ticks }) => [
          at.toFixed(2),
          `${nameOf(car)} › ${nameOf(other)}`,
          speed.toFixed(1),
          deltaV.toFixed(2),
          describeVerdict(verdict) + (ticks > 1 ? ` ×${ticks}` : ''),
        ]),
        (i) => (shown[i].verdict.counted ? 'strong' : ''),
      );
      older.hidden = found.length === shown.length;
      setText(
        note,
        found.length === 0
          ? 'No contacts yet.'
          : 'Seconds and m/s. ×N is a scrape of N ticks, with its highest figures.',
      );
    },
  };
}
