// Plain DOM, so that it works when the picture or the menus are what failed.

import english from 'virtual:panel-text';
import type { MessageKey } from '../../formats/message';
import type { MenuMove } from '../../platform/input';

/** Sent to the window as the panel opens. A game that is running pauses, and cancels the event. */
const FAILURE_EVENT = 'late-apex-failure';
const PANEL_ID = 'failure';

/** The first script carries these in English, for when no language has come. */
const messages: Record<string, string> = { ...english };

export function wordFailuresFrom(catalogue: Readonly<Record<string, unknown>>): void {
  for (const key in messages) messages[key] = String(catalogue[key]);
}

/** There may be no formatter, so they take plain text only. */
export const panelText = (
  key: Extract<MessageKey, `panel.${string}`>,
  values: Record<string, string> = {},
): string => messages[key].replace(/\{(\w+)\}/g, (_, name: string) => values[name]);

const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent = '',
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), { textContent });

function button(label: string, onPress: () => void): HTMLButtonElement {
  const made = element('button', label);
  made.addEventListener('click', onPress);
  return made;
}

const openPanel = (): HTMLDialogElement | null =>
  document.getElementById(PANEL_ID) as HTMLDialogElement | null;

export const failureShown = (): boolean => openPanel() !== null;

/** For a gamepad, which sends no key events. */
export function steerFailurePanel(move: MenuMove): void {
  const panel = openPanel();
  if (!panel) return;
  const buttons = [...panel.querySelectorAll('button')];
  const focused = buttons.findIndex((it) => it === document.activeElement);
  if (move === 'back') panel.close();
  else if (move === 'accept') buttons[focused]?.click();
  else buttons[(focused + 1) % buttons.length].focus();
}

function showFailure(
  title: string,
  explanation: string,
  reload = (): void => location.reload(),
): void {
  if (openPanel()) return;
  // A modal dialog, because nothing else lies over one that the menus may have open.
  const panel = Object.assign(element('dialog'), {
    id: PANEL_ID,
    className: 'failure',
    ariaLabel: title,
  });
  const message = Object.assign(element('div'), { role: 'alert' });
  message.append(element('h1', title), element('p', explanation));
  const choices = element('p');
  choices.append(button(panelText('panel.reload'), reload));
  panel.append(message, choices);
  document.body.append(panel);

  if (!dispatchEvent(new Event(FAILURE_EVENT, { cancelable: true }))) {
    choices.append(button(panelText('panel.carryOn'), () => panel.close()));
    panel.addEventListener('close', () => panel.remove());
  } else {
    panel.addEventListener('close', () => panel.showModal());
  }
  panel.showModal();
}

export const explainMissingWebGl = (): void =>
  showFailure(panelText('panel.noWebGl'), panelText('panel.noWebGl.help'));

const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');

export const explainFailedDownload = (error: unknown): void =>
  showFailure(
    panelText('panel.notLoaded'),
    panelText('panel.notLoaded.help', { cause: causeOf(error) }),
  );

/** Lets the player carry on after an error, which need not have harmed the race. */
export function pauseOnFailure(pause: () => void): void {
  addEventListener(FAILURE_EVENT, (event) => {
    event.preventDefault();
    pause();
  });
}

export const explainError = (error: unknown): void =>
  showFailure(
    panelText('panel.error'),
    panelText('panel.error.help', { cause: causeOf(error) }),
    // Without the address's parameters, in case the race that they ask for is the cause.
    () => location.assign(location.pathname),
  );

/**
 * Whether one of the game's own scripts was running. Extensions throw into the page too, and a
 * browser's injected script goes by the address of the page itself, which has no script in it.
 */
function isOurs(error: unknown, filename = ''): boolean {
  const { origin } = new URL(import.meta.url);
  const trace = `${filename} ${error instanceof Error ? error.stack : ''}`;
  return trace.split(`${origin}/`).some((rest, i) => i > 0 && /^[^\s?#]+\.[jt]sx?\b/.test(rest));
}

/** Call before anything else listens to keys. */
export function reportUncaughtErrors(): void {
  // An event with no error is only a notice.
  addEventListener('error', ({ error, filename }) => {
    if (error && isOurs(error, filename)) explainError(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => isOurs(reason) && explainError(reason));
  const keepFromGame = (event: KeyboardEvent): void => {
    if (!openPanel()) return;
    event.stopImmediatePropagation();
    // A key still held from driving must not press a button.
    if (event.repeat) event.preventDefault();
  };
  addEventListener('keydown', keepFromGame, { capture: true });
}
