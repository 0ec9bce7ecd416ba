import type { Drawing, Line, RawPosition, Tags } from '../drawing';
import { children, content, field, nameOf, tagsFrom } from './tree';

const positionOf = (point: unknown): RawPosition => ({
  latitude: field(point, '@_lat'),
  longitude: field(point, '@_lon'),
});

/** Overpass Turbo writes a way's tags into its description, one `key=value` a line. */
const tagsIn = (line: unknown): Tags =>
  tagsFrom(
    (content(field(line, 'desc')) ?? '')
      .split('\n')
      .map((row) => /^([^=]+)=(.*)$/.exec(row.trim())?.slice(1) ?? []),
  );

/** A recording's segments are one journey with pauses in it. A relation's are its roads. */
function trackLines(track: unknown): Line[] {
  const tags = tagsIn(track);
  const isMapped = tags.highway !== undefined || tags.type !== undefined;
  const segments = children(track, 'trkseg').map((segment) => children(segment, 'trkpt'));
  return (isMapped ? segments : [segments.flat()]).map((points) => ({
    name: isMapped ? tags.name : nameOf(track),
    shape: isMapped ? 'path' : field(points[0], 'time') ? 'timed track' : 'track',
    positions: points.map(positionOf),
    tags,
  }));
}

/** Garmin's route points are only the stops. The road to the next is in each one's extension. */
const routeLine = (route: unknown): Line => ({
  name: nameOf(route),
  shape: 'path',
  positions: children(route, 'rtept')
    .flatMap((stop) => [stop, ...children(stop, 'extensions', 'RoutePointExtension', 'rpt')])
    .map(positionOf),
});

/** Routes count only where there is no track. */
export function readGpx(gpx: unknown): Drawing {
  const tracks = children(gpx, 'trk').flatMap(trackLines);
  const hasTrack = tracks.some(({ positions }) => positions.length > 0);
  return {
    lines: hasTrack ? tracks : children(gpx, 'rte').map(routeLine),
    wanted: 'import.noGpxLine',
    title: nameOf(field(gpx, 'metadata')) ?? nameOf(gpx),
  };
}
