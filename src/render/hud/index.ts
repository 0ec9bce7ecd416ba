import { BitmapFontManager, Container } from 'pixi.js';
import type { View } from '../../layout/banner';
import type { ScreenLayout } from '../../layout/screen';
import type { Race } from '../../race/race';
import { createBanner } from './banner';
import { installFonts, type Fonts } from './fonts';
import type { HudFrame, Instrument } from './frame';
import { createGauge } from './gauge';
import { createMinimap } from './minimap';
import { createNotes } from './notes';
import { createPads } from './pads';
import { Panel } from './panel';
import { Sheet } from './sheet';
import { createClock, createPlace } from './standing';
import { createExpanded, createTiming } from './timing';

export type { HudFrame };

export interface Hud {
  /** In CSS pixels, from the top left of the screen. */
  view: Container;
  show(race: Race): void;
  draw(frame: HudFrame, alpha: number, seconds: number, camera: View): void;
  /** The strings now drawn. */
  text(): string[];
}

/** The instruments for one race in one layout. */
interface Dashboard {
  race: Race;
  layout: ScreenLayout;
  description: string;
  screen: Panel;
  instruments: Instrument[];
}

/** Keeps the widest picture within the sheet, even on an 8K screen. */
const MOST_PIXELS_PER_UNIT = 6;

/** All that the art depends on, besides the race. */
const describe = (layout: ScreenLayout): string => JSON.stringify([layout, devicePixelRatio]);

function suits(dashboard: Dashboard, race: Race, layout: ScreenLayout): boolean {
  if (dashboard.race !== race) return false;
  // Any setting makes a new layout, most often an equal one, and repainting would cost a frame.
  if (dashboard.layout !== layout && dashboard.description !== describe(layout)) return false;
  dashboard.layout = layout;
  return true;
}

function buildDashboard(race: Race, layout: ScreenLayout, fonts: Fonts): Dashboard {
  const { hud } = race.world;
  const rects = layout.instruments;
  const sheet = new Sheet();
  const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_UNIT / layout.scale);
  const screen = new Panel({ fonts, sheet, texts: [] }, density);
  const instruments = [
    createPlace(screen, rects, hud),
    createClock(screen, rects, hud),
    createTiming(screen, rects.timing, race),
    ...createGauge(screen, rects.gauge, race.world),
    createMinimap(screen, rects.minimap, race),
    ...(rects.expanded ? [createExpanded(screen, rects.expanded, race)] : []),
    createBanner(screen, layout.banner, race.world),
    ...createPads(screen, layout),
    // Last, because a long line is too large for PixiJS to batch, and would split the rest.
    createNotes(screen, layout),
  ];
  sheet.bake();
  return { race, layout, description: describe(layout), screen, instruments };
}

const isShown = (view: Container | null): boolean =>
  view === null || (view.visible && isShown(view.parent));

export function createHud(): Hud {
  const fonts = installFonts();
  // A group of its own, so that changed text rebuilds none of the world's batches.
  const view = new Container({ isRenderGroup: true });
  let race: Race | undefined;
  let dashboard: Dashboard | undefined;

  return {
    view,
    show(next) {
      race = next;
    },
    draw(frame, alpha, seconds, camera) {
      if (!race) return;
      if (!dashboard || !suits(dashboard, race, frame.layout)) {
        dashboard?.screen.view.destroy({ children: true });
        dashboard?.screen.workshop.sheet.destroy();
        // Layouts are cached by style object, so those of the last race would never be used again.
        BitmapFontManager.measureCache.clear();
        dashboard = buildDashboard(race, frame.layout, fonts);
        view.addChild(dashboard.screen.view);
      }
      for (const update of dashboard.instruments) update(frame, alpha, seconds, camera);
    },
    text: () =>
      (dashboard?.screen.workshop.texts ?? [])
        .filter((item) => item.text !== '' && isShown(item.view))
        .map((item) => item.text),
  };
}
