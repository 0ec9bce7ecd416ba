import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SPEED_UNITS } from '../../layout/format';
import type { TouchLayout } from '../../layout/pads';
import type { Settings } from '../../profile/settings/settings';
import { useMenus } from '../controller';
import { ControlsSection } from '../controls';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Choice, named, Slider, Toggle, type Options } from '../parts/fields';
import { Frame } from '../parts/frame';

const CAMERAS: Options<Settings['camera']> = [
  ...named(['auto', 'chase']),
  ['north-up', 'North up'],
];

const UNITS: Options<Settings['units']> = [
  ['kmh', SPEED_UNITS.kmh.label],
  ['mph', SPEED_UNITS.mph.label],
];

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function SettingsPage(): JSX.Element {
  const menus = useMenus();
  const { settings } = menus.profile;
  const { rebinder, openDebug } = menus.services;
  const [rebinding, setRebinding] = useState(false);

  const bind = <Key extends keyof Settings>(key: Key): Bound<Settings[Key]> => ({
    value: settings[key],
    onChange: (value) => menus.change({ kind: 'settings', settings: { [key]: value } }),
  });
  const bindTouch = <Key extends keyof TouchLayout>(key: Key): Bound<TouchLayout[Key]> => ({
    value: settings.touch[key],
    onChange: (value) => bind('touch').onChange({ ...settings.touch, [key]: value }),
  });
  const stopRebinding = (): void => setRebinding(false);

  return (
    <Frame title="Settings" class="settings">
      <div class="cards scroller">
        <section class="card">
          <h2>Sound</h2>
          <Slider label="Music" {...bind('musicVolume')} />
          <Slider label="Effects" {...bind('effectsVolume')} />
        </section>
        <section class="card">
          <h2>Driving</h2>
          <Toggle label="Automatic throttle" {...bind('autoThrottle')} />
          <div class="actions">
            <Button onPress={() => setRebinding(true)}>Keys and buttons</Button>
            <Button onPress={openDebug}>Debug panel</Button>
          </div>
        </section>
        <section class="card">
          <h2>View</h2>
          <Choice label="Camera" options={CAMERAS} {...bind('camera')} />
          <Choice label="Speed" options={UNITS} {...bind('units')} />
          <Toggle label="Expanded HUD" {...bind('expandedHud')} />
          <Choice
            label="Reduced motion"
            options={named(['auto', 'off', 'on'])}
            {...bind('reducedMotion')}
          />
          <Choice
            label="Graphics"
            options={named(['auto', 'low', 'medium', 'high'])}
            {...bind('quality')}
          />
        </section>
        <section class="card">
          <h2>Touch</h2>
          <Choice
            label="Steering"
            options={named(['slider', 'buttons'])}
            {...bindTouch('steering')}
          />
          <Toggle label="Left-handed" {...bindTouch('leftHanded')} />
          <Choice
            label="Pad size"
            options={named(['small', 'medium', 'large'])}
            {...bindTouch('size')}
          />
        </section>
        <a class="whole licences" href="./licences.txt" target="_blank">
          Licences
        </a>
      </div>
      {rebinding && (
        <Dialog
          title="Keys and buttons"
          wide
          onClose={stopRebinding}
          actions={
            <Button tone="primary" onPress={stopRebinding}>
              Done
            </Button>
          }
        >
          <ControlsSection
            bindings={settings.bindings}
            rebinder={rebinder}
            onChange={bind('bindings').onChange}
          />
        </Dialog>
      )}
    </Frame>
  );
}
