import { hasComponent } from 'bitecs';
import { SURFACES } from '../../components/circuit';
import { DIFFICULTIES, INTENTS } from '../../components/rival';
import type { RaceWorld } from '../../components/world';
import { element } from './dom';
import type { Page } from './page';
import { Readout } from './readout';

const COMPONENTS = [
  'chassis',
  'command',
  'controls',
  'nitro',
  'damage',
  'checkpoint',
  'rival',
] as const;

/** The fields that hold an index into a list of names. */
const NAMES: Readonly<Record<string, readonly string[] | undefined>> = {
  'chassis.surface': SURFACES,
  'rival.difficulty': DIFFICULTIES,
  'rival.intent': INTENTS,
};

const figure = (value: number): string =>
  Number.isInteger(value) ? String(value) : value.toFixed(3);

/** Every field that a component keeps for a car, so a new one is shown unasked. Null without it. */
export function fieldsOf(
  world: RaceWorld,
  component: (typeof COMPONENTS)[number],
  car: number,
): [name: string, value: string][] | null {
  if (!hasComponent(world, car, world[component])) return null;
  return Object.entries(world[component]).map(([field, store]: [string, (number | number[])[]]) => {
    const value = store[car];
    if (Array.isArray(value)) return [field, value.map(figure).join(' ') || 'none'];
    return [field, NAMES[`${component}.${field}`]?.[value] ?? figure(value)];
  });
}

export function createComponentsPage(): Page {
  const sections = COMPONENTS.map((component, i) => {
    const readout = new Readout();
    const summary = element('summary', {}, component);
    return {
      component,
      readout,
      view: element('details', { open: i === 0 }, summary, readout.view),
    };
  });
  return {
    title: 'Car',
    view: element('div', {}, ...sections.map(({ view }) => view)),
    refresh({ world }, car) {
      for (const { component, readout, view } of sections) {
        const fields = fieldsOf(world, component, car);
        view.hidden = fields === null;
        if (fields && view.open) readout.show(fields);
      }
    },
  };
}
