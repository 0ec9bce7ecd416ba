import type { Drawing, Line } from '../drawing';
import { children, content, field } from './tree';

/** A watch's laps are parts of one journey. Points with only a pulse have no position. */
const lineOf = (tracks: unknown[], name?: string): Line => ({
  name,
  shape: 'timed track',
  positions: children(tracks, 'Trackpoint', 'Position').map((position) => ({
    latitude: content(field(position, 'LatitudeDegrees')),
    longitude: content(field(position, 'LongitudeDegrees')),
  })),
});

export function readTcx(database: unknown): Drawing {
  const activities = [
    ...children(database, 'Activities', 'Activity'),
    ...['FirstSport', 'NextSport'].flatMap((sport) =>
      children(database, 'Activities', 'MultiSportSession', sport, 'Activity'),
    ),
  ];
  const courses = children(database, 'Courses', 'Course');
  return {
    lines: [
      ...activities.map((it) => lineOf(children(it, 'Lap', 'Track'))),
      ...courses.map((it) => lineOf(children(it, 'Track'), content(field(it, 'Name')))),
    ],
    wanted: 'import.noFixes',
  };
}
