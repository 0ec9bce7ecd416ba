import { BadInput } from '../formats/bad-input';
import { button, buttonRow, element } from './dom';
import type { Page, Report } from './page';
import './pane.css';
import './panel.css';
import { say } from '../text';

/** A press must not leave the focus here, or the tuner's next key would not reach the car. */
function giveKeysBack(root: HTMLElement): void {
  const release = (): void => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && root.contains(focused)) focused.blur();
  };
  const releaseUnlessTyping = (): void => {
    if (!document.activeElement?.matches('select, input:not([type=checkbox], [type=range])'))
      release();
  };
  root.addEventListener('pointerup', () => setTimeout(releaseUnlessTyping));
  root.addEventListener('keydown', (event) => {
    // The menus must not take the arrows, nor Escape for Back.
    event.stopPropagation();
    if (event.key === 'Escape') release();
  });
}

/** The panel's box: its heading, its line of news and its tabs. */
export class PanelFrame {
  readonly root = element('aside', { className: 'debug-panel', ariaLabel: 'Debug panel' });
  /** The one that is showing. */
  page: Page | null = null;
  private readonly news = element('p', { className: 'debug-news', role: 'status' });
  private readonly body = element('div', { className: 'debug-body' });
  private readonly tabs = element('div', { className: 'debug-row debug-tabs' });

  constructor(close: () => void, ...controls: HTMLElement[]) {
    const { root } = this;
    const fold = button('Fold', () => {
      fold.textContent = root.classList.toggle('folded') ? 'Unfold' : 'Fold';
    });
    const hint = element('span', { className: 'debug-hint' }, 'Esc gives the keys back');
    const heading = buttonRow(
      element('h2', {}, 'Debug'),
      hint,
      fold,
      button('✕', close, 'Close the debug panel'),
    );
    heading.classList.add('debug-heading');
    root.dataset.noDrive = '';
    root.append(heading, ...controls, this.tabs, this.news, this.body);
    this.news.onclick = () => this.tell('');
    giveKeysBack(root);
  }

  setPages(pages: readonly Page[]): void {
    const show = (page: Page): void => {
      this.page = page;
      this.body.replaceChildren(page.view);
      this.body.scrollTop = 0;
      tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', String(pages[i] === page)));
      this.tell('');
    };
    const tabs = pages.map((page) => button(page.title, () => show(page)));
    this.tabs.append(...tabs);
    show(pages[0]);
  }

  readonly report: Report = (task) => {
    this.tell('');
    task.then(
      (message) => this.tell(message ?? ''),
      (error: unknown) => {
        if (!(error instanceof BadInput)) throw error;
        this.tell(say(error.fact), true);
      },
    );
  };

  private tell(message: string, isProblem = false): void {
    this.news.textContent = message;
    this.news.classList.toggle('problem', isProblem);
  }
}
