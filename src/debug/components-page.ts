import { hasComponent } from 'bitecs';
import { SURFACES } from '../../components/circuit';
import { CALLOUTS } from '../../components/hud';
import { REFILLS } from '../../components/nitro';
import { DIFFICULTIES, INTENTS } from '../../components/rival';
import { STORE_SIZE } from '../../components/store';
import { COMPONENT_NAMES, type ComponentName, type RaceWorld } from '../../components/world';
import { CHANNELS } from '../race/replay/reel';
import { element } from './dom';
import type { Page } from './page';
import { Readout } from './readout';

/** The fields that hold an index into a list of names. */
const NAMES: Readonly<Record<string, readonly string[] | undefined>> = {
  'chassis.surface': SURFACES,
  'hud.callout': CALLOUTS,
  'nitro.refill': REFILLS,
  'rival.difficulty': DIFFICULTIES,
  'rival.intent': INTENTS,
};

/** Of a longer list, the latest are shown. */
const LIST_FIGURES = 24;

const RECORDED = new Set(CHANNELS.map(([name]) => name));

const figure = (value: number): string =>
  Number.isInteger(value) ? String(value) : value.toFixed(3);

/** Every field that a component keeps for a car, so a new one is shown unasked. Null without it. */
export function fieldsOf(
  world: RaceWorld,
  component: ComponentName,
  car: number,
): [name: string, value: string][] | null {
  if (!hasComponent(world, car, world[component])) return null;
  const stores = Object.entries(world[component]) as [string, (number | number[])[]][];
  // The others are kept for each pair of cars.
  return stores
    .filter(([, store]) => store.length === STORE_SIZE)
    .map(([field, store]) => {
      const value = store[car];
      if (Array.isArray(value))
        return [field, value.slice(-LIST_FIGURES).map(figure).join(' ') || 'none'];
      return [field, NAMES[`${component}.${field}`]?.[value] ?? figure(value)];
    });
}

export function createComponentsPage(): Page {
  const sections = COMPONENT_NAMES.map((component, i) => {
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
    refresh({ world, race }, car) {
      for (const { component, readout, view } of sections) {
        const fields = (fieldsOf(world, component, car) ?? []).filter(
          ([field]) => race || RECORDED.has(`${component}.${field}`),
        );
        view.hidden = fields.length === 0;
        if (view.open) readout.show(fields);
      }
    },
  };
}
