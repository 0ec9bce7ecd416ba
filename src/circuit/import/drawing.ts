// What every format other than a table is read into: lines, with whatever is known of each.

import { BadInput } from '../../formats/bad-input';
import { message, type Message, type MessageKey } from '../../formats/message';
import type { Point } from '../spline';
import { plainNumber } from './numbers';
import { centreOf, checkPosition, projectionAround, type Position } from './project';
import { checkPointCount, type RoutePoint } from './route';
import { excerpt } from './words';

/** A position as the file spells it. On a plane, latitude is north and longitude is east. */
export type RawPosition = Record<keyof Position, unknown>;

/** OpenStreetMap's keys and values. */
export type Tags = Readonly<Partial<Record<string, string>>>;

/** A line's place in an OpenStreetMap relation, such as a circuit's. */
export interface Membership {
  role: string;
  tags: Tags;
}

export interface Line {
  positions: RawPosition[];
  name?: string;
  /** A ring closes itself. A track is a recording, and a timed one is certainly nothing else. */
  shape: 'path' | 'ring' | 'track' | 'timed track';
  tags?: Tags;
  memberships?: Membership[];
}

export interface Drawing {
  lines: Line[];
  /** What the format would need to hold, for a file with no lines. */
  wanted: MessageKey;
  title?: string;
  /** Set where positions are on a plane, and not in degrees. */
  metresPerUnit?: number;
  /** Where the file marks a start or finish line. */
  starts?: RawPosition[];
  notes?: Message[];
}

export type PlacedLine = Omit<Line, 'positions'> & { points: RoutePoint[] };

export function numberAt(raw: RawPosition, axis: keyof Position, origin: number): number {
  const value = raw[axis] ?? '';
  const number = typeof value === 'string' ? plainNumber(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  const cell = { role: axis, place: message('import.place', { numbering: 'point', origin }) };
  if (value === '') throw new BadInput(message('import.valueMissing', cell));
  const found = excerpt(typeof value === 'object' ? JSON.stringify(value) : String(value));
  throw new BadInput(message('import.notANumber', { ...cell, found }));
}

function onPlane(centre: Position, metresPerUnit: number): (position: Position) => Point {
  return ({ latitude, longitude }) => ({
    x: (longitude - centre.longitude) * metresPerUnit,
    y: (latitude - centre.latitude) * metresPerUnit,
  });
}

/** Some of a drawing's lines, and its starts, in metres. Points are numbered through all its lines. */
export function place(drawing: Drawing, kept: Line[]): { lines: PlacedLine[]; starts: Point[] } {
  const { metresPerUnit, starts = [] } = drawing;
  checkPointCount(kept.reduce((sum, { positions }) => sum + positions.length, 0));
  const read = (raw: RawPosition, origin: number): Position & { origin: number } => {
    const latitude = numberAt(raw, 'latitude', origin);
    const position = { latitude, longitude: numberAt(raw, 'longitude', origin), origin };
    if (!metresPerUnit) checkPosition(position, 'point', origin);
    return position;
  };
  const firsts = new Map<Line, number>();
  drawing.lines.reduce((first, line) => {
    firsts.set(line, first);
    return first + line.positions.length;
  }, 1);
  const positions = kept.map((line) =>
    line.positions.map((raw, i) => read(raw, (firsts.get(line) ?? 1) + i)),
  );
  const centre = centreOf(positions.flat());
  const toMetres = metresPerUnit ? onPlane(centre, metresPerUnit) : projectionAround(centre);
  const lines = kept.map(({ name, shape, tags, memberships }, i) => {
    const points = positions[i].map((at): RoutePoint => {
      const { x, y } = toMetres(at);
      return { x, y, left: 0, right: 0, origin: at.origin };
    });
    return { name, shape, tags, memberships, points };
  });
  // A marker that cannot be read is only a marker.
  const markers = starts
    .map(({ latitude, longitude }) => ({
      latitude: Number(latitude),
      longitude: Number(longitude),
    }))
    .filter(({ latitude, longitude }) => Number.isFinite(latitude + longitude));
  return { lines, starts: markers.map(toMetres) };
}
