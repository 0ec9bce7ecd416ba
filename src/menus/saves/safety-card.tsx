import type { ComponentChild, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { loadDialogs } from './load-dialogs';

const Row = (props: { text: string; verb: string; onPress(): void }): JSX.Element => (
  <div class="card whole safety">
    <p class="muted">{props.text}</p>
    <Button onPress={props.onPress}>{props.verb}</Button>
  </div>
);

/** What the player may still want to do for the safety of what is stored. Often nothing. */
export function SafetyCard(): JSX.Element {
  const menus = useMenus();
  const { keeping, transfer } = menus.services;
  const [dialog, show] = useState<ComponentChild>(null);
  const [downloads, setDownloads] = useState<(() => void)[]>([]);
  useEffect(() => void transfer.foundTuning().then(setDownloads), [transfer]);
  const protect = (): void =>
    void loadDialogs().then(
      ({ KeepDialog }) => show(<KeepDialog onClose={() => show(null)} />),
      (error: unknown) => menus.refuse(error),
    );
  return (
    <>
      {keeping.atRisk && (
        <Row
          text={t('save.offer.protect')}
          verb={t('save.offer.protect.answer')}
          onPress={protect}
        />
      )}
      {downloads.map((download, i) => (
        <Row
          key={i}
          text={t('save.found.tuning')}
          verb={t('save.found.export')}
          onPress={download}
        />
      ))}
      {dialog}
    </>
  );
}
