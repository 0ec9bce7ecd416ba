// GeoJSON from a mapping program may be on a map grid, which its `crs` names.

import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Drawing } from '../drawing';
import { excerpt } from '../words';
import { field, textOf } from './tree';

/** EPSG codes of grids whose metres, east then north, are true to a few parts in a thousand. */
const METRE_GRIDS = [
  /^32[67](0[1-9]|[1-5]\d|60)$/, // UTM, on WGS 84
  /^(258(2[89]|3[0-8])|230(2[89]|3[0-8])|269(0[1-9]|1\d|2[0-3])|319(7[1-9]|8[0-5]))$/, // UTM, elsewhere
  /^(283(4[89]|5[0-8])|78(4[6-9]|5\d))$/, // Australia
  /^(27700|2157|2154|28992|31370|2056|21781|3067|3006|2180|2193|3763|3146[6-9])$/, // national grids
];
const WEB_MERCATOR = /^(3857|3785|900913|102100|102113)$/;
const MERCATOR_RADIUS_METRES = 6378137;

/** Mercator stretches a map by the hyperbolic cosine of how far north it is. */
function mercatorStretch(northMetres: number): number {
  const north = Math.min(Math.PI, Math.abs(northMetres) / MERCATOR_RADIUS_METRES);
  let [sum, term] = [1, 1];
  for (let n = 2; n <= 24; n += 2) sum += term *= (north * north) / (n * (n - 1));
  return sum;
}

function crsName(json: unknown): string | undefined {
  const crs = field(json, 'crs');
  const properties = field(crs, 'properties');
  const code = field(properties, 'code');
  const named = textOf(crs) ?? textOf(field(properties, 'name') ?? field(properties, 'href'));
  return named ?? (code === undefined ? undefined : `EPSG:${String(code)}`);
}

/** Throws BadInput for a grid that it does not know. */
export function onItsGrid(drawing: Drawing, json: unknown): Drawing {
  const name = crsName(json);
  const positions = drawing.lines.flatMap((line) => line.positions);
  const { latitude, longitude } = positions[positions.length >> 1] ?? {};
  // Whatever its name or datum, a system in degrees is near enough to WGS 84 for a lap.
  const isOnGrid = Math.abs(Number(latitude)) > 90 || Math.abs(Number(longitude)) > 360;
  if (name === undefined || !isOnGrid) return drawing;
  const [, code = ''] = /(?:EPSG|ESRI)\b.*?(\d+)\/?$/i.exec(name.slice(0, 200)) ?? [];
  const crs = code ? `EPSG:${code}` : excerpt(name, 60);
  const notes = [message('import.onGrid', { crs })];
  if (METRE_GRIDS.some((codes) => codes.test(code))) return { ...drawing, metresPerUnit: 1, notes };
  if (!WEB_MERCATOR.test(code)) throw new BadInput(message('import.unknownGrid', { crs }));
  return { ...drawing, metresPerUnit: 1 / mercatorStretch(Number(latitude) || 0), notes };
}
