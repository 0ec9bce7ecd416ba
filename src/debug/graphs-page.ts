import { element, setText, StrictPane } from './dom';
import type { DebugHost, Subject } from './host';
import type { Page } from './page';
import { Readout } from './readout';
import type { SystemCosts } from './system-costs';

const SAMPLES = 100;
const DEGREES = 180 / Math.PI;

const GRAPHS = {
  speed: { title: 'Speed', unit: 'm/s', min: 0, max: 70 },
  slip: { title: 'Slip', unit: '°', min: -45, max: 45 },
  frame: { title: 'Frame time', unit: 'ms', min: 0, max: 50 },
  script: { title: 'Script time', unit: 'ms', min: 0, max: 10 },
};

type GraphSample = Record<keyof typeof GRAPHS, number>;

export interface GraphsPage extends Page {
  /** Adds a point to each graph. */
  plot(subject: Subject, car: number, frameMilliseconds: number, scriptMilliseconds: number): void;
}

/** Graphs of the chosen car and of the frame, and what each system costs. */
export function createGraphsPage(host: DebugHost, costs: SystemCosts): GraphsPage {
  const container = element('div', { className: 'debug-graphs' });
  const pane = new StrictPane({ container });
  const plotters = Object.entries(GRAPHS).map(([name, { title, unit, min, max }]) => {
    const point = { value: 0 };
    const options = { readonly: true, view: 'graph', interval: 0, bufferSize: SAMPLES, min, max };
    const graph = pane.addBinding(point, 'value', { ...options, label: title });
    const reading = element('output');
    graph.element.append(reading, element('small', {}, `${min} to ${max}`));
    return (sample: GraphSample): void => {
      const value = sample[name as keyof GraphSample];
      point.value = Math.min(max, Math.max(min, value));
      graph.refresh();
      setText(reading, `${value.toFixed(1)} ${unit}`);
    };
  });

  const systems = new Readout(['System', 'µs a tick', 'Share']);
  const drawing = new Readout(['Drawing', '']);
  return {
    title: 'Graphs',
    view: element('div', {}, container, systems.view, drawing.view),
    plot({ world: { chassis } }, car, frame, script) {
      const sample = {
        speed: chassis.speed[car],
        slip: chassis.slip[car] * DEGREES,
        frame,
        script,
      };
      for (const plot of plotters) plot(sample);
    },
    refresh() {
      const total = [...costs.averages.values()].reduce((sum, cost) => sum + cost, 0);
      const rows = [...costs.averages, ['whole tick', total] as const];
      systems.show(
        rows.map(([name, cost]) => [
          name,
          cost.toFixed(1),
          `${Math.round((100 * cost) / total || 0)}%`,
        ]),
        (i) => (i === rows.length - 1 ? 'strong' : ''),
      );
      drawing.show(Object.entries(host.stage.counts()).map((count) => count.map(String)));
    },
  };
}
