// What OpenStreetMap's tags, roles and names say of a line.

import type { Line, Membership, PlacedLine, Tags } from '../drawing';
import { plainNumber } from '../numbers';
import type { RoutePoint } from '../route';

/** A lap that a relation lists the roads of. */
export interface Layout {
  name?: string;
  statedMetres: number | null;
}

export interface Way {
  /** The way that traffic goes, if it is one-way. A ring's end with its first point. */
  points: RoutePoint[];
  name?: string;
  isOneWay: boolean;
  isPitLane: boolean;
  /** A public road, which no shape makes a pit lane. */
  isStreet: boolean;
  /** From 0 to 1: how much it looks like part of a venue's main lap. */
  merit: number;
  layouts: Layout[];
}

type Described = Omit<Line, 'positions'>;

const words = (list: string): RegExp => new RegExp(`(?<!\\p{L})(${list})(?!\\p{L})`, 'iu');

const PIT_WORD = words(
  'pits?|pit(lane|road|straat|entry|exit|in|out)|box(es|en)?|boxengasse\\p{L}*|boxen(ein|aus)fahrt|' +
    'boxutca|stands|dep[aå]\\p{L}*|varikko\\p{L}*|boxov[aá]|serwisowa|пит.?лейн',
);
const PIT_SIGNS = /ピット|维修|維修|피트/;
/** The Pit Straight, the Subida dos Boxes and the Old Hairpin are all on the lap. */
const PART_OF_LAP = new RegExp(
  words(
    'straight(away)?|corner|curve|bend|turn|hairpin|chute|esses|hill|droite|virage|courbe|' +
      're[ct]?ta|curva|subida|rettilineo|rettifilo|gerade|kurve|bocht',
  ).source + '|ストレート|コーナー|直道',
  'iu',
);
/** These mark a road as no part of the main lap, whatever else it is called. */
const SIDE_ROAD = new RegExp(
  words(
    'alt(ernat(e|ive))?|bypass|moto(gp|rcycles?|rrad\\p{L}*)?|motos|bikes?|drift|penalty|long lap|joker|' +
      'escape|run.?off|warm.?up|drag|skid\\p{L}*|(go.?)?kart\\p{L}*|rallycross',
  ).source + '|ドリフト|カート|[2２二]輪',
  'iu',
);
/** These do so unless they name a bend or a straight. */
const LESSER_NAME = new RegExp(
  words(
    'link|short(cut)?|cut|connector|connection|liaison|bretelle|enlace|junior|school|old|ex|former|' +
      'ancien(ne)?|service|access|paddock|raccordo|kurzanbindung',
  ).source + '|ショート',
  'iu',
);

const isPitName = (name = ''): boolean =>
  (PIT_WORD.test(name.replaceAll('_', ' ')) || PIT_SIGNS.test(name)) && !PART_OF_LAP.test(name);

const isCircuit = ({ type, route, sport = '' }: Tags = {}): boolean =>
  type === 'circuit' || route === 'raceway' || (type === 'route' && sport.includes('motor'));

/** An export draws a relation as one feature, whose tags are not those of its roads. */
function circuitsOf({ tags = {}, memberships = [] }: Described): Membership[] {
  const own = isCircuit(tags) ? [{ role: '', tags }] : [];
  return [...own, ...memberships.filter((it) => isCircuit(it.tags))];
}

const isRaceway = (line: Described): boolean =>
  line.tags?.highway === 'raceway' || circuitsOf(line).length > 0;

const MAP_KEYS = ['highway', 'building', 'landuse', 'leisure', 'barrier', 'natural', 'amenity'];

/** Whether it comes from a map's database, where roads meet exactly and a gap is a missing road. */
export const isMapped = (line: Described): boolean =>
  (line.memberships ?? []).length > 0 ||
  isCircuit(line.tags) ||
  [...MAP_KEYS, 'railway', 'waterway', '@id'].some((key) => line.tags?.[key] !== undefined);

const isArea = ({ tags }: Described): boolean =>
  tags?.area === 'yes' || tags?.type === 'multipolygon';

const isRoad = (line: Described): boolean =>
  isRaceway(line) ||
  !isMapped(line) ||
  line.tags?.highway !== undefined ||
  line.tags?.leisure === 'track' ||
  [line, ...(line.memberships ?? [])].some(({ tags }) => tags?.type === 'route');

/** Where to look for a lap, in turn. A building or a field is never one. */
export const SEARCHES: ((line: Described) => boolean)[] = [
  (line) => isRaceway(line) && !isArea(line),
  (line) => isRoad(line) && !isArea(line),
  isRoad,
];

const isSet = (value?: string): boolean => value !== undefined && value !== 'no';

const MERITS: [number, (tags: Tags, name: string) => boolean][] = [
  [0.4, (tags) => ['historic', 'disused', 'abandoned'].some((key) => isSet(tags[key]))],
  [0.5, ({ sport = '' }) => sport !== '' && !/motor(?!cycle)|rac(e|ing)way|car_rac/.test(sport)],
  [0.6, ({ surface = '' }) => /unpaved|dirt|gravel|grass|ground|sand|earth|clay/.test(surface)],
  [0.6, ({ highway = '' }) => /service|track|path|footway|cycleway|steps/.test(highway)],
  [0.6, ({ raceway = '' }) => /service|escape|run.?off|kerb|gravel/.test(raceway)],
  [0.7, (_, name) => SIDE_ROAD.test(name) || (LESSER_NAME.test(name) && !PART_OF_LAP.test(name))],
  [0.93, (_, name) => name === ''],
];

function statedMetres({ length, distance }: Tags): number | null {
  const figure = plainNumber((length ?? distance ?? '').replace(/\s*km$/, ''));
  return figure && (figure < 100 ? figure * 1000 : figure);
}

/** Returns the way to describe each line of one file. */
export function describer(): (line: PlacedLine) => Way {
  const known = new Map<string, Layout>();
  const layoutOf = ({ tags }: Membership): Layout => {
    const key = JSON.stringify([tags.name, tags['@id']]);
    const layout = known.get(key) ?? { name: tags.name, statedMetres: statedMetres(tags) };
    known.set(key, layout);
    return layout;
  };
  return (line) => {
    const { name, shape, tags = {} } = line;
    const circuits = circuitsOf(line);
    const isPitMember = ({ role }: Membership): boolean => /pit/i.test(role);
    const laps = circuits.filter((it) => !isPitMember(it));
    const role = laps.map((it) => it.role).find((it) => it === 'forward' || it === 'backward');
    // A street's one-way sign is taken down for a race.
    const isSigned = !isCircuit(tags) && (tags.highway === 'raceway' || circuits.length === 0);
    const sign = isSigned ? (tags.oneway ?? (tags.junction === 'roundabout' ? 'yes' : '')) : '';
    const isSignedOneWay = /^(yes|true|1|-1|reverse)$/.test(sign);
    const isBackwards = isSignedOneWay ? /^(-1|reverse)$/.test(sign) : role === 'backward';
    const points = shape === 'ring' ? [...line.points, line.points[0]] : line.points;
    const isPitLane =
      circuits.some(isPitMember) ||
      [tags.raceway, tags.service, tags.role].some((value) => /^pit/i.test(value ?? '')) ||
      (!isCircuit(tags) && [name, tags['name:en'], tags.ref].some(isPitName));
    const merits = laps.length > 0 ? MERITS.slice(0, 2) : MERITS;
    return {
      points: isBackwards ? points.toReversed() : points,
      name,
      isOneWay: isSignedOneWay || role !== undefined,
      isPitLane,
      isStreet: isMapped(line) && !isRaceway(line),
      merit: merits.find(([, applies]) => applies(tags, name ?? ''))?.[0] ?? 1,
      layouts: laps.map(layoutOf),
    };
  };
}
