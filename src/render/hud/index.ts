import { Container } from 'pixi.js';
import type { ScreenLayout } from '../../layout/screen';
import type { Viewpoint } from '../../race/view/viewpoint';
import { createBanner } from './banner';
import type { Fonts } from './fonts';
import { briskly, slowly, type HudFrame, type Instrument } from './frame';
import { createGauge } from './gauge';
import { createMinimap } from './minimap';
import { createNotes } from './notes';
import { createPads } from './pads';
import { Panel } from './panel';
import { createClock, createPlace } from './standing';
import { createExpanded, createTiming } from './timing';
import { locale } from '../../text';

export type { HudFrame };

export interface Hud {
  /** In CSS pixels, from the top left of the screen. */
  view: Container;
  show(viewpoint: Viewpoint): void;
  draw(frame: HudFrame, seconds: number): void;
  /** The strings now drawn. */
  text(): string[];
}

/** The instruments for one layout. */
interface Dashboard {
  layout: ScreenLayout;
  description: string;
  screen: Panel;
  instruments: Instrument[];
}

/** Keeps the widest picture within the sheet, even on an 8K screen. */
const MOST_PIXELS_PER_UNIT = 6;

/** All that the art depends on. */
const describe = (layout: ScreenLayout): string =>
  JSON.stringify([layout, devicePixelRatio, locale()]);

function suits(dashboard: Dashboard, layout: ScreenLayout): boolean {
  // Any setting makes a new layout, most often an equal one, and repainting would cost a frame.
  if (dashboard.layout !== layout && dashboard.description !== describe(layout)) return false;
  dashboard.layout = layout;
  return true;
}

function buildDashboard(layout: ScreenLayout, fonts: Fonts): Dashboard {
  const rects = layout.instruments;
  const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_UNIT / layout.scale);
  const screen = Panel.onNewSheet(fonts, density);
  const instruments = [
    slowly(createPlace(screen, rects)),
    briskly(createClock(screen, rects)),
    slowly(createTiming(screen, rects.timing)),
    ...createGauge(screen, rects.gauge),
    briskly(createMinimap(screen, rects.minimap)),
    ...(rects.expanded ? [slowly(createExpanded(screen, rects.expanded))] : []),
    createBanner(screen, layout.banner),
    ...createPads(screen, layout),
    createNotes(screen, layout),
  ];
  screen.workshop.sheet.bake();
  return { layout, description: describe(layout), screen, instruments };
}

const isShown = (view: Container | null): boolean =>
  view === null || (view.visible && isShown(view.parent));

export function createHud(fonts: Fonts): Hud {
  const view = new Container();
  let viewpoint: Viewpoint | undefined;
  let dashboard: Dashboard | undefined;

  return {
    view,
    show(next) {
      viewpoint = next;
    },
    draw(frame, seconds) {
      if (!viewpoint) return;
      if (!dashboard || !suits(dashboard, frame.layout)) {
        dashboard?.screen.destroy();
        dashboard = buildDashboard(frame.layout, fonts);
        view.addChild(dashboard.screen.view);
      }
      const { race, car, hud, alpha, camera } = viewpoint;
      const moment = { race, car, hud, frame, alpha, seconds, view: camera };
      for (const update of dashboard.instruments) update(moment);
      fonts.upload();
    },
    text: () =>
      (dashboard?.screen.workshop.texts ?? [])
        .filter((item) => item.text !== '' && isShown(item.view))
        .map((item) => item.text),
  };
}
