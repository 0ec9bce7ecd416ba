import type { ComponentChildren, JSX } from 'preact';
import { useMenus } from '../controller';
import type { Page } from '../navigation';
import type { MenuSound } from '../services';

interface ButtonProps {
  onPress(): void;
  /** `bare` is unstyled, for a tile or a swatch that brings its own class. */
  tone?: 'primary' | 'plain' | 'danger' | 'quiet' | 'bare';
  class?: string;
  /** For a button that shows no words, or too few. */
  label?: string;
  /** Shows the label under a resting pointer, for a button that is only an icon. */
  titled?: boolean;
  /** For one of a set of choices. */
  chosen?: boolean;
  /** A refused button can still be focused and read, unlike a disabled one. */
  refused?: boolean;
  /** Takes the focus when its page or dialog opens. */
  first?: boolean;
  /** Fetches that page ahead of a press, and takes the focus on the way back from it. */
  opens?: Page;
  sound?: MenuSound | null;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { tone = 'plain', sound = props.chosen === undefined ? 'accept' : 'move', refused } = props;
  const menus = useMenus();
  const { services } = menus;
  // A failure is told when the page is opened.
  const fetchAhead = (): void =>
    void (props.opens && menus.fetch(props.opens).catch(() => undefined));
  const press = (): void => {
    if (refused) return services.playSound('denied');
    if (sound) services.playSound(sound);
    props.onPress();
  };
  return (
    <button
      type="button"
      class={[tone !== 'bare' && `plate ${tone}`, props.class].filter(Boolean).join(' ')}
      aria-label={props.label}
      title={props.titled ? props.label : undefined}
      aria-pressed={props.chosen}
      aria-disabled={refused || undefined}
      data-autofocus={props.first || undefined}
      data-opens={props.opens}
      onClick={press}
      onFocus={fetchAhead}
      onPointerEnter={fetchAhead}
    >
      {props.children}
    </button>
  );
}
