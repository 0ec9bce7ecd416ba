import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NEW_PROFILE, type Profile } from '../../profile/profile';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Confirm } from '../parts/dialog';
import { counted, formatCount } from '../wording';

const outline = ({ credits, cars }: Profile): string =>
  `${formatCount(credits)} credits and ${counted(Object.keys(cars).length, 'car')}`;

const NAMED_REPAIRS = 3;

function repairNote(fields: string[]): string {
  if (fields.length === 0) return '';
  const names = fields.slice(0, NAMED_REPAIRS).join(', ');
  const more = fields.length > NAMED_REPAIRS ? '…' : '.';
  return ` Repaired ${counted(fields.length, 'bad field')}: ${names}${more}`;
}

export function SaveActions(): JSX.Element {
  const menus = useMenus();
  const { services, profile } = menus;
  const { previous } = services.saves;
  const [asking, ask] = useState<'reset' | 'restore' | null>(null);
  const replace = (next: Profile): void => menus.change({ kind: 'replace', profile: next });
  const close = (): void => ask(null);

  const exportSave = async (): Promise<void> => {
    try {
      if (await services.exportSave()) return;
      menus.notify('Storage could not be read, so the file holds only what this page has loaded.');
    } catch (error) {
      menus.refuse(error);
    }
  };
  const importSave = async (): Promise<void> => {
    try {
      const repairs = await services.importSave();
      if (repairs) menus.notify(`Save imported: ${outline(menus.profile)}.${repairNote(repairs)}`);
    } catch (error) {
      menus.refuse(error);
    }
  };

  return (
    <>
      {services.openReplay && <Button onPress={services.openReplay}>Open replay</Button>}
      {previous && <Button onPress={() => ask('restore')}>Restore previous</Button>}
      <Button first onPress={() => void exportSave()}>
        Export save
      </Button>
      <Button onPress={() => void importSave()}>Import save</Button>
      <Button tone="danger" onPress={() => ask('reset')}>
        Reset
      </Button>
      {asking === 'reset' && (
        <Confirm
          title="Reset your progress?"
          verb="Reset progress"
          danger
          onConfirm={() => replace({ ...NEW_PROFILE, settings: profile.settings })}
          onClose={close}
        >
          <p>Credits, cars, medals, trophies and records start again. Settings stay.</p>
          <p class="muted">This profile is set aside until the next reset or import.</p>
        </Confirm>
      )}
      {asking === 'restore' && previous && (
        <Confirm
          title="Restore the previous profile?"
          verb="Restore"
          onConfirm={() => replace(previous)}
          onClose={close}
        >
          <p>It has {outline(previous)}.</p>
          <p class="muted">The present one is set aside in its place.</p>
        </Confirm>
      )}
    </>
  );
}
