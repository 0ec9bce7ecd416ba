// Racelogic's VBOX log: sections under headings in brackets, the last a table parted by spaces.

import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { numberAt, type Drawing } from '../drawing';
import type { Position } from '../project';
import { checkPointCount, median } from '../route';

export const isVbo = (text: string): boolean =>
  /^[ \t]*\[(column names|header)\]/im.test(text.slice(0, 50_000)) &&
  /^[ \t]*\[data\]/im.test(text);

function sectionsOf(text: string): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let rows: string[] = [];
  for (const row of text.split(/[\r\n]+/).map((it) => it.trim())) {
    const heading = /^\[([\w ]+)\]$/.exec(row)?.[1].toLowerCase();
    if (heading) sections.set(heading, (rows = sections.get(heading) ?? []));
    else if (row !== '') rows.push(row);
  }
  return sections;
}

/** Read as minutes, a lap in degrees would be a few metres across. */
function isInDegrees(fixes: Position[]): boolean {
  const middle = median(fixes.map(({ latitude }) => latitude));
  const spread = median(fixes.map(({ latitude }) => Math.abs(latitude - middle)));
  return (
    spread < 0.01 && Math.abs(middle) <= 90 && fixes.every((it) => Math.abs(it.longitude) <= 180)
  );
}

export function readVbo(text: string): Drawing {
  const sections = sectionsOf(text);
  const names =
    sections.get('column names')?.join(' ').split(/\s+/) ?? sections.get('header') ?? [];
  const [north, west] = [/^lat(itude)?$/i, /^long?(itude)?$/i].map((heading) =>
    names.findIndex((name) => heading.test(name)),
  );
  if (north < 0 || west < 0) throw new BadInput(message('import.vboColumns'));
  const rows = (sections.get('data') ?? []).map((row) => row.split(/\s+/));
  checkPointCount(rows.length);
  // A logger that is switched off stops in the middle of a row.
  if (rows.length > 1 && rows[rows.length - 1].length < rows[0].length) rows.pop();
  const fixes = rows
    .map((cells, i) => {
      const raw = { latitude: cells[north], longitude: cells[west] };
      const latitude = numberAt(raw, 'latitude', i + 1);
      return { latitude, longitude: numberAt(raw, 'longitude', i + 1) };
    })
    .filter(({ latitude, longitude }) => latitude !== 0 || longitude !== 0);
  // The format is in minutes of arc with west positive, but home-made loggers write plain degrees.
  const [perNorth, perEast] = isInDegrees(fixes) ? [1, 1] : [60, -60];
  const positions = fixes.map(({ latitude, longitude }) => ({
    latitude: latitude / perNorth,
    longitude: longitude / perEast,
  }));
  const skipped = rows.length - fixes.length;
  return {
    lines: [{ positions, shape: 'timed track' }],
    wanted: 'import.noFixes',
    notes: skipped > 0 ? [message('import.skippedFixes', { count: skipped })] : [],
  };
}
