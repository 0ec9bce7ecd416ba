import { CARS, type CarIdentity } from '../../../components/cars';
import type { Callout, HudModel } from '../../race/view/hud-model';
import { formatDelta, formatTime, shortDistance, type Units } from '../../layout/format';
import { driverName, t } from '../../text';
import { gateGapLine } from '../../text/report';
import type { HudFrame } from './frame';
import type { Colour } from './palette';

export interface TimingRow {
  label: string;
  value: string;
  colour: Colour;
  arrow?: 'up' | 'down';
}

export interface Notice {
  title: string;
  detail: string;
  colour: Colour;
  /** Fills a bar, from 0 to 1. */
  progress?: number;
  /** Shown small, because the car is at speed and its driver needs the road. */
  passing?: boolean;
}

/** A surname is all that a timing screen has room for. */
export const shortName = (name: string): string =>
  (
    driverName(name)
      .trim()
      .split(/ (?=\p{L})/u)
      .at(-1) ?? ''
  )
    .slice(0, 12)
    .toUpperCase();

export function lapLine({ runUp, lap, laps }: HudModel): string {
  if (runUp) return t('hud.runUp');
  return Number.isFinite(laps) ? t('hud.lapOf', { lap, laps }) : t('hud.lap', { lap });
}

/** Players count gates from 1, and a finisher has passed them all. */
export const gateLine = ({ finished, nextGate, gates }: HudModel): string =>
  t('hud.gate', { gate: finished ? gates : nextGate + 1, gates });

const lapRow = (label: string, seconds: number | null, colour: Colour): TimingRow => ({
  label,
  value: formatTime(seconds),
  colour: seconds === null ? 'muted' : colour,
});

const against = (label: string, seconds: number): TimingRow => ({
  label,
  value: formatDelta(seconds, 2),
  colour: seconds < 0 ? 'green' : 'coral',
});

/** The arrow gives the direction, so the figure needs no sign. */
const gap = (label: string, seconds: number, arrow: TimingRow['arrow']): TimingRow => ({
  label,
  value: formatDelta(seconds, 1).slice(1),
  colour: 'paper',
  arrow,
});

/** The split comes and goes, so it is last and moves nothing. */
export function timingRows(
  hud: HudModel,
  ghostDelta: number | null,
  nameAt: (place: number) => string,
): TimingRow[] {
  const rows = [
    lapRow(t('hud.last'), hud.lastLapSeconds, 'paper'),
    lapRow(t('hud.best'), hud.bestLapSeconds, 'yellow'),
  ];
  if (hud.aheadSeconds !== null) rows.push(gap(nameAt(hud.place - 1), hud.aheadSeconds, 'up'));
  if (hud.behindSeconds !== null) rows.push(gap(nameAt(hud.place + 1), hud.behindSeconds, 'down'));
  if (ghostDelta !== null) rows.push(against(t('hud.ghost'), ghostDelta));
  if (hud.splitSeconds !== null) rows.push(against(t('hud.split'), hud.splitSeconds));
  return rows;
}

function calloutMessage(callout: Callout, hud: HudModel): Notice {
  switch (callout.kind) {
    case 'best-lap':
      return {
        title: t('hud.bestLap'),
        detail: formatTime(callout.seconds),
        colour: 'green',
        passing: true,
      };
    case 'final-lap':
      return { title: t('hud.finalLap'), detail: '', colour: 'yellow', passing: true };
    case 'car-out': {
      const detail = driverName(callout.name);
      return { title: t('hud.carOut'), detail, colour: 'coral', passing: true };
    }
    case 'eliminated': {
      const detail = t('hud.eliminatedPlace', { place: callout.place });
      return { title: t('hud.eliminated'), detail, colour: 'red' };
    }
    case 'finish': {
      const time = formatTime(hud.raceSeconds);
      const detail = hud.cars > 1 ? t('hud.finishPlace', { place: callout.place, time }) : time;
      return { title: t('hud.finish'), detail, colour: 'yellow' };
    }
  }
}

/** The banner shows one thing at a time: the first of these that applies. */
export function bannerReading(
  hud: HudModel,
  {
    restartHold,
    rewindLeft,
    recoverHint,
  }: Pick<HudFrame, 'restartHold' | 'rewindLeft' | 'recoverHint'>,
): Notice | { lights: number } | null {
  if (hud.paused) return null;
  if (restartHold > 0) {
    return {
      title: t('hud.restart'),
      detail: t('hud.keepHolding'),
      colour: 'paper',
      progress: restartHold,
    };
  }
  if (rewindLeft !== null) {
    const title = t('rewind.title');
    return { title, detail: '', colour: 'blue', progress: rewindLeft, passing: true };
  }
  if (hud.resumeCount !== null) {
    return { title: String(hud.resumeCount), detail: t('hud.getReady'), colour: 'yellow' };
  }
  if (hud.lights !== null) return { lights: hud.lights };
  if (hud.callout && 'place' in hud.callout) return calloutMessage(hud.callout, hud);
  if (hud.holdSeconds > 0) {
    const detail = t('hud.held', { seconds: Math.round(hud.holdSeconds * 10) / 10 });
    return { title: t('hud.recovering'), detail, colour: 'blue' };
  }
  if (hud.wrongWay) return { title: t('hud.wrongWay'), detail: recoverHint, colour: 'red' };
  if (hud.stuck) return { title: t('hud.stuck'), detail: recoverHint, colour: 'yellow' };
  return hud.callout && calloutMessage(hud.callout, hud);
}

/** In order of importance, since a short screen drops rows from the end. */
export function expandedLines(
  hud: HudModel,
  car: CarIdentity,
  rivalName: string,
  units: Units,
): string[] {
  const { damage, motorMultiplier, gripMultiplier, rivalMetres, gateLead } = hud;

  return [
    t('hud.condition', { damage, motor: motorMultiplier, grip: gripMultiplier }),
    rivalMetres === null
      ? null
      : t('hud.rival', { name: rivalName, distance: shortDistance(rivalMetres, units), units }),
    gateLead === null ? null : gateGapLine(gateLead),
    t('hud.car', { name: CARS[car.model].name.toUpperCase() }),
    t('hud.upgrades', { engine: car.upgrades.engine, grip: car.upgrades.grip }),
  ].filter((line) => line !== null);
}

const SEPARATOR = ' · ';
/** Best first. Japanese and Chinese have no spaces, and break between characters. */
const BREAKS = [SEPARATOR, ' ', ''];

/** Breaks a note between its items, so that a key is not parted from what it does. */
export function breakLines(note: string, fits: (line: string) => boolean, level = 0): string[] {
  if (level === BREAKS.length || fits(note)) return [note];
  const joint = BREAKS[level];
  const lines: string[] = [];
  for (const item of joint ? note.split(joint) : [...note]) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + joint + item)) lines[lines.length - 1] += joint + item;
    else lines.push(...breakLines(item, fits, level + 1));
  }
  return lines;
}
