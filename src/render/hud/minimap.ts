import type { Sprite } from 'pixi.js';
import type { Circuit } from '../../../components/circuit';
import { lerp, wrap } from '../../../systems/model/scalar';
import { projectMinimap, type MapProjection } from '../../layout/minimap';
import type { Rect } from '../../layout/viewport';
import type { RaceView } from '../../race/view/race-view';
import type { Instrument } from './frame';
import { css } from './palette';
import { Panel } from './panel';
import { backing, disc, fill, rounded, stroke } from './shapes';
import type { Pen } from './sheet';

/** The map's own units, whatever its size on screen. */
const SIZE = 100;
const MARGIN = 7;
const ROAD_WIDTH = 3.6;
const MARKER_SIZE = 18;
/** More points than this add nothing at the map's size. */
const MOST_POINTS = 1500;

/** Markers differ in shape, not only in colour. Those with a direction point east. */
const ARROW = 'M7 0-5 5.2-2.5 0-5-5.2z';
const DIAMOND = 'M5.2 0 0 5.2-5.2 0 0-5.2z';
const GATE_BAR = 'M-1.3-6h2.6v12h-2.6z';

function roadPath(circuit: Circuit, map: MapProjection, from: number, metres: number): Path2D {
  const path = new Path2D();
  const first = Math.round(from / circuit.spacing);
  const samples = Math.round(metres / circuit.spacing);
  const stride = Math.ceil(circuit.count / MOST_POINTS);
  for (let step = 0; step < samples + stride; step += stride) {
    const sample = wrap(first + Math.min(step, samples), circuit.count);
    path.lineTo(map.x(circuit.x[sample]), map.y(circuit.y[sample]));
  }
  return path;
}

function paintMap(pen: Pen, circuit: Circuit, map: MapProjection): void {
  backing(pen, rounded(SIZE, SIZE, 8));
  const road = css('muted');
  stroke(pen, roadPath(circuit, map, 0, circuit.lengthMetres), road, ROAD_WIDTH);
  for (const { overFrom, overTo } of circuit.bridges) {
    const deck = roadPath(circuit, map, overFrom, wrap(overTo - overFrom, circuit.lengthMetres));
    pen.lineCap = 'butt';
    stroke(pen, deck, css('ink'), ROAD_WIDTH + 3);
    pen.lineCap = 'round';
    stroke(pen, deck, road, ROAD_WIDTH);
  }
  pen.translate(map.x(circuit.x[0]), map.y(circuit.y[0]));
  pen.rotate(-Math.atan2(circuit.tangentY[0], circuit.tangentX[0]));
  const square = 2.2;
  for (let index = 0; index < 8; index++) {
    const [column, row] = [index % 2, Math.floor(index / 2)];
    pen.fillStyle = css((column + row) % 2 ? 'ink' : 'paper');
    pen.fillRect((column - 1) * square, (row - 2) * square, square, square);
  }
}

/** `rival` is the followed car's named rival. */
function furnish(panel: Panel, { circuit, cars, entrants }: RaceView, rival: number): Instrument {
  const map = projectMinimap(circuit.bounds, SIZE, MARGIN);
  panel.place(panel.paint(SIZE, SIZE, (pen) => paintMap(pen, circuit, map)));

  const marker = (shape: Path2D, colour: string, edge: string): Sprite => {
    const texture = panel.paint(MARKER_SIZE, MARKER_SIZE, (pen) => {
      pen.translate(MARKER_SIZE / 2, MARKER_SIZE / 2);
      stroke(pen, shape, css('ink'), 3.2);
      stroke(pen, shape, edge, 1.6);
      fill(pen, shape, colour);
    });
    return panel.place(texture, 0, 0, 0.5);
  };
  const gate = marker(new Path2D(GATE_BAR), css('green'), css('ink'));
  const ghost = marker(disc(0, 0, 2.6), css('ink'), css('blue'));
  const dots: Sprite[] = [];
  // The named rival last, so that it lies over the rest.
  for (const car of cars.toSorted((a, b) => Number(a === rival) - Number(b === rival) || b - a)) {
    const shape = car === rival ? new Path2D(DIAMOND) : disc(0, 0, 2.4);
    dots[car] = marker(shape, entrants[car].paint, css('paper'));
  }
  const arrow = marker(new Path2D(ARROW), css('yellow'), css('ink'));

  return ({ race: { cars, chassis }, car: followed, hud, frame, alpha }) => {
    cars.forEach((car) => {
      dots[car].visible = car !== followed;
      (car === followed ? arrow : dots[car]).position.set(
        map.x(lerp(chassis.previousX[car], chassis.x[car], alpha)),
        map.y(lerp(chassis.previousY[car], chassis.y[car], alpha)),
      );
    });
    arrow.rotation = -chassis.heading[followed] || 0;

    const next = hud.finished ? undefined : circuit.gates.at(hud.nextGate);
    gate.visible = next !== undefined;
    if (next) {
      gate.position.set(map.x((next.x1 + next.x2) / 2), map.y((next.y1 + next.y2) / 2));
      gate.rotation = Math.atan2(next.x1 - next.x2, next.y1 - next.y2);
    }
    ghost.visible = frame.ghost !== null;
    if (frame.ghost) ghost.position.set(map.x(frame.ghost.x), map.y(frame.ghost.y));
  };
}

const looksAlike = (a: RaceView, b: RaceView): boolean =>
  a.circuit === b.circuit &&
  a.cars.length === b.cars.length &&
  a.cars.every((car) => a.entrants[car].paint === b.entrants[car].paint);

/**
 * The circuit, north up, with the next gate, every car, and the heading of the followed one. Its art
 * alone depends on the race, so it has a sheet of its own.
 */
export function createMinimap(screen: Panel, rect: Rect): Instrument {
  const holder = screen.fit(rect, SIZE);
  let drawn: { race: RaceView; rival: number; panel: Panel; update: Instrument } | undefined;
  return (moment) => {
    const { race } = moment;
    const rival = race.human.rival[moment.car];
    if (!drawn || drawn.rival !== rival || !looksAlike(drawn.race, race)) {
      drawn?.panel.destroy();
      const panel = Panel.onNewSheet(holder.workshop.fonts, holder.pixelsPerUnit);
      drawn = { race, rival, panel, update: furnish(panel, race, rival) };
      panel.workshop.sheet.bake();
      holder.view.addChild(panel.view);
    }
    // So that the race before is let go.
    drawn.race = race;
    drawn.update(moment);
  };
}
