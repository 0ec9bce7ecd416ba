import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TouchLayout } from '../../layout/pads';
import type { Settings } from '../../profile/settings/settings';
import { t } from '../../text';
import { useMenus } from '../controller';
import { ControlsSection } from '../controls';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Choice, Field, Slider, Toggle, worded } from '../parts/fields';
import { Frame } from '../parts/frame';
import { LanguageChoice } from '../parts/language-choice';

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** On these, silent mode mutes a page's sound, and the page cannot tell. An iPad calls itself a Mac. */
const hasSilentMode = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export function SettingsPage(): JSX.Element {
  const menus = useMenus();
  const { settings } = menus.profile;
  const { rebinder, send } = menus.services;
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
    <Frame title={t('page.settings')} class="settings">
      <div class="cards scroller">
        <section class="card">
          <h2>{t('settings.sound')}</h2>
          <Slider label={t('settings.music')} {...bind('musicVolume')} />
          <Slider label={t('settings.effects')} {...bind('effectsVolume')} />
          {hasSilentMode() && <small class="muted">{t('settings.silentMode')}</small>}
        </section>
        <section class="card">
          <h2>{t('settings.driving')}</h2>
          <Toggle label={t('settings.autoThrottle')} {...bind('autoThrottle')} />
          <Toggle label={t('help.autoBrake')} {...bind('autoBrake')} />
          <Toggle label={t('help.steering')} {...bind('steeringHelp')} />
          <Toggle label={t('help.line')} {...bind('brakingLine')} />
          <p class="muted">{t('help.note')}</p>
          <div class="actions">
            <Button onPress={() => setRebinding(true)}>{t('settings.bindings')}</Button>
            <Button onPress={() => send({ kind: 'debug' })}>{t('settings.debug')}</Button>
          </div>
        </section>
        <section class="card">
          <h2>{t('settings.view')}</h2>
          <Choice
            label={t('settings.camera')}
            options={worded(['auto', 'chase', 'north-up'], (it) => t(`settings.camera.${it}`))}
            {...bind('camera')}
          />
          <Choice
            label={t('settings.speed')}
            options={worded(['kmh', 'mph'], (it) => t(`unit.${it}`))}
            {...bind('units')}
          />
          {menus.services.hudExpands() ? (
            <Toggle label={t('settings.expandedHud')} {...bind('expandedHud')} />
          ) : (
            <Field label={t('settings.expandedHud')}>
              <small class="muted">{t('settings.expandedHud.noRoom')}</small>
            </Field>
          )}
          <Choice
            label={t('settings.motion')}
            options={worded(['auto', 'off', 'on'], (it) => t(`settings.motion.${it}`))}
            {...bind('reducedMotion')}
          />
          <Choice
            label={t('settings.quality')}
            options={worded(['auto', 'low', 'medium', 'high'], (it) => t(`settings.quality.${it}`))}
            {...bind('quality')}
          />
        </section>
        <section class="card">
          <h2>{t('settings.touch')}</h2>
          <Choice
            label={t('settings.steering')}
            options={worded(['slider', 'buttons'], (it) => t(`settings.steering.${it}`))}
            {...bindTouch('steering')}
          />
          <Toggle label={t('settings.leftHanded')} {...bindTouch('leftHanded')} />
          <Choice
            label={t('settings.padSize')}
            options={worded(['small', 'medium', 'large'], (it) => t(`settings.padSize.${it}`))}
            {...bindTouch('size')}
          />
        </section>
        <LanguageChoice />
        <a class="whole licences" href="./licences.txt" target="_blank">
          {t('settings.licences')}
        </a>
      </div>
      {rebinding && (
        <Dialog
          title={t('settings.bindings')}
          wide
          onClose={stopRebinding}
          actions={
            <Button tone="primary" onPress={stopRebinding}>
              {t('menu.done')}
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
