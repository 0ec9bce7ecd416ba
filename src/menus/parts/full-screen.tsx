import type { JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from './button';
import { Icon } from './icon';

/** Nothing where there is no full screen, as on an iPhone or in a frame that was not allowed it. */
export function FullScreenButton(): JSX.Element | null {
  const { send } = useMenus().services;
  if (!document.fullscreenEnabled) return null;
  return (
    <Button onPress={() => send({ kind: 'full-screen' })}>
      <Icon name="expand" />
      {t('menu.fullScreen')}
    </Button>
  );
}
