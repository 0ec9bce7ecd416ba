import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ramp } from '../../../systems/model/scalar';
import { formatTime } from '../../layout/format';
import { driverName, t } from '../../text';
import { useMenus } from '../controller';
import { CONTROLS, listenToViewerKeys, type ControlName, type ReplayViewer } from './controls';
import './replay.css';

/** Stroked, on a grid of 24, like the menus' other icons. */
const PAUSE_PATH = 'M8 5v14M16 5v14';
const PATHS: Record<ControlName, string> = {
  play: 'M7 4l13 8-13 8z',
  back: 'M11 6l-6 6 6 6M19 6l-6 6 6 6',
  forward: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  slower: 'M5 12h14',
  faster: 'M5 12h14M12 5v14',
  ahead: 'M5 15l7-7 7 7',
  behind: 'M5 9l7 7 7-7',
  camera: 'M2 7h13v11H2zM15 11l7-4v11l-7-4',
  takeOver: 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 11h18M12 11v10M8 11l4 4 4-4',
  save: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  close: 'M6 6l12 12M18 6L6 18',
};

/** To a tenth of a second. */
const clock = (seconds: number): string => formatTime(Math.max(0, seconds)).slice(0, -2);

function Key({ name, viewer }: { name: ControlName; viewer: ReplayViewer }): JSX.Element {
  const { services } = useMenus();
  const { keyName, intent } = CONTROLS[name];
  const label = t(`replay.control.${name}`);
  const { playing } = viewer.player;
  const isPlay = name === 'play';
  const press = (): void => {
    services.playSound('move');
    services.send(intent);
  };
  return (
    <button
      type="button"
      class={`plate ${isPlay ? 'primary' : 'plain'} ${name}`}
      aria-label={isPlay ? t(playing ? 'replay.pause' : 'replay.play') : label}
      title={t('replay.tooltip', { action: label, key: keyName })}
      data-autofocus={isPlay || undefined}
      onClick={press}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={isPlay && playing ? PAUSE_PATH : PATHS[name]} />
      </svg>
    </button>
  );
}

function Timeline({ viewer }: { viewer: ReplayViewer }): JSX.Element {
  const { send } = useMenus().services;
  const { seconds, firstSeconds, lastSeconds } = viewer.player;
  return (
    <div class="slider timeline">
      <span>{clock(seconds)}</span>
      <input
        type="range"
        aria-label={t('replay.time')}
        aria-valuetext={clock(seconds)}
        min={Math.floor(firstSeconds)}
        max={Math.ceil(lastSeconds)}
        step={0.5}
        value={seconds}
        style={{ '--share': `${100 * ramp(seconds, firstSeconds, Math.ceil(lastSeconds))}%` }}
        onInput={(event) => send({ kind: 'seek', seconds: event.currentTarget.valueAsNumber })}
      />
      <span class="muted">{clock(lastSeconds)}</span>
    </div>
  );
}

function ReplayBar({ viewer }: { viewer: ReplayViewer }): JSX.Element {
  const { send } = useMenus().services;
  const [, setDraws] = useState(0);
  useLayoutEffect(() => viewer.subscribe(() => setDraws((count) => count + 1)), [viewer]);
  useLayoutEffect(() => listenToViewerKeys(send), [send]);

  const { player, viewpoint } = viewer;
  const { name, paint } = viewpoint.race.entrants[viewpoint.car];
  const key = (control: ControlName): JSX.Element => <Key name={control} viewer={viewer} />;
  return (
    <section class="replay-bar" aria-label={t('replay.title')}>
      <div class="transport">
        {key('back')}
        {key('play')}
        {key('forward')}
      </div>
      <Timeline viewer={viewer} />
      <div class="speed" role="group" aria-label={t('replay.speed')}>
        {key('slower')}
        <output>{t('replay.speed.value', { speed: player.speed })}</output>
        {key('faster')}
      </div>
      <div class="followed" role="group" aria-label={t('replay.car')}>
        {key('ahead')}
        <output style={{ '--paint': paint }}>{driverName(name)}</output>
        {key('behind')}
      </div>
      <div class="others">
        {key('takeOver')}
        {key('camera')}
        {key('save')}
        {key('close')}
      </div>
    </section>
  );
}

export const replayBar = (viewer: ReplayViewer): JSX.Element => <ReplayBar viewer={viewer} />;
