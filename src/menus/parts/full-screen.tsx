import type { JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from './button';
import { Icon } from './icon';

/** Nothing where there is no full screen, as on an iPhone or in a frame that was not allowed it. */
export function FullScreenButton({ bare }: { bare?: boolean }): JSX.Element | null {
  const { send } = useMenus().services;
  if (!document.fullscreenEnabled) return null;
  return (
    <Button
      label={t('menu.fullScreen')}
      titled={bare}
      onPress={() => send({ kind: 'full-screen' })}
    >
      <Icon name="expand" />
      {!bare && t('menu.fullScreen')}
    </Button>
  );
}
