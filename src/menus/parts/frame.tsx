import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Credits } from './awards';
import { Button } from './button';
import { Icon } from './icon';

interface FrameProps {
  title: string;
  subtitle?: string;
  class: string;
  /** The buttons along the bottom, which never scroll away. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A full page: Back, its title and the player's credits, over its body. */
export function Frame({
  title,
  subtitle,
  actions,
  children,
  class: name,
}: FrameProps): JSX.Element {
  const menus = useMenus();
  return (
    <main class={`page framed ${name}`} aria-label={title}>
      <header>
        <Button class="back" label={t('menu.back')} sound={null} onPress={() => menus.back()}>
          <Icon name="back" />
        </Button>
        <div class="heading">
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        <p class="wallet">
          <Credits amount={menus.profile.credits} />
        </p>
      </header>
      <div class="body">{children}</div>
      {actions && <footer class="actions">{actions}</footer>}
    </main>
  );
}

interface ScrollerProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** Text that may need scrolling, and so has to take the focus although it holds no control. */
export const Scroller = ({ label, class: name = '', children }: ScrollerProps): JSX.Element => (
  <section class={`scroller ${name}`} tabIndex={0} aria-label={label}>
    {children}
  </section>
);
