// What a column's heading, or the unit under it, says of its numbers.

const HEADINGS = {
  x: /^(x|east|easting)$/,
  y: /^(y|north|northing)$/,
  latitude: /^(lat|latitude|latitud|latitudine|breitengrad)$/,
  longitude: /^(lon|lng|long|longitude|longitud|longitudine|längengrad)$/,
  width: /^(w|width|breite|largeur|ancho)$/,
  right: /^((w|width) (r|right)|right( w| width)?|wr)$/,
  left: /^((w|width) (l|left)|left( w| width)?|wl)$/,
};

export type Role = keyof typeof HEADINGS;

export interface Column {
  role: Role;
  index: number;
  /** Metres, or degrees of latitude and longitude. Null where the file does not say. */
  perUnit: number | null;
  /** The heading's other words, such as a logger's name for its receiver. A pair has the same. */
  prefix: string;
}

export type Units = [RegExp, number][];

export const LENGTHS: Units = [
  [/^(m|met(er|re)s?)$/, 1],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^dm$/, 0.1],
  [/^cm$/, 0.01],
  [/^mm$/, 0.001],
  [/^(ft|feet|foot)$/, 0.3048],
  [/^(yd|yards?)$/, 0.9144],
];

const ANGLES: Units = [
  [/^(deg|degrees?|dd)$/, 1],
  [/^rad(ians?)?$/, 180 / Math.PI],
  [/^semicircles?$/, 180 / 0x80000000],
  [/^e7$/, 1e-7],
];

const FILLER_WORDS =
  /^(pos|position|coord|coordinate|point|cent(er|re)|ref|world|utm|gps|gnss|wgs|decimal|tr|track|road|total|half|in)$/;
/** Lateral and longitudinal forces, and a sensor's axes, are not places. */
const NOT_A_PLACE =
  /^(g|a|v|acc\w*|gforce|force|vel\w*|speed|jerk|slip|gyr\w*|mag\w*|rot\w*|rate|err\w*|sd|std\w*|sigma|home|grav\w*|dir\w*|offset)$/;

export const wordsIn = (cell: string): string[] =>
  cell
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(GPS|GNSS)(?=\p{L})/gu, '$1 ')
    .toLowerCase()
    .match(/\be7\b|\p{L}+/gu) ?? [];

export const unitAmong = (words: string[], units: Units): number | null =>
  units.find(([name]) => words.some((word) => name.test(word)))?.[1] ?? null;

const roleOf = (core: string): Role | undefined =>
  (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(core));

const COORDINATES: (Role | undefined)[] = ['x', 'y', 'latitude', 'longitude'];

/** The one coordinate that a longer heading names, such as "OSD.latitude" or "car_x". */
function coordinateAmong(words: string[]): Role | undefined {
  if (words.some((word) => NOT_A_PLACE.test(word))) return undefined;
  const roles = new Set(words.map(roleOf).filter((role) => COORDINATES.includes(role)));
  return roles.size === 1 ? [...roles][0] : undefined;
}

/** `below` is the cell under the heading, where that row holds units. */
export function readHeading(cell: string, index: number, below = ''): Column[] {
  // A receiver marks its columns "LATITUDE N/S" and "LONGITUDE E/W".
  const words = wordsIn(cell.replace(/\b(N\/S|E\/W)\b/i, ''));
  const isUnit = (word: string): boolean => unitAmong([word], [...LENGTHS, ...ANGLES]) !== null;
  const core = words.filter((word) => !isUnit(word) && !FILLER_WORDS.test(word));
  const exact = roleOf(core.join(' '));
  const role = exact ?? coordinateAmong(core);
  if (!role) return [];
  const isAngle = role === 'latitude' || role === 'longitude';
  const unit = unitAmong([...words, ...wordsIn(below)], isAngle ? ANGLES : LENGTHS);
  const isHalf = role === 'width' && words.includes('half');
  const prefix = exact ? '' : core.filter((word) => roleOf(word) !== role).join(' ');
  return [{ role, index, perUnit: isHalf ? 2 * (unit ?? 1) : unit, prefix }];
}
