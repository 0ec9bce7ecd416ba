// Plain DOM, so that it works when the picture or the menus are what failed.

function showFailure(title: string, explanation: string): void {
  if (document.querySelector('div.failure')) return;
  const element = (tag: string, textContent = ''): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const button = element('button', 'Reload');
  // Without the address's parameters, in case the race that they ask for is the cause.
  button.addEventListener('click', () => location.assign(location.pathname));
  const panel = Object.assign(element('div'), { className: 'failure', role: 'alert' });
  panel.append(element('h1', title), element('p', explanation), button);
  document.body.append(panel);
  button.focus();
}

export const explainMissingWebGl = (): void =>
  showFailure(
    'Late Apex needs WebGL',
    'This browser could not start WebGL, which draws the race. Turn on hardware acceleration in its settings, update it, or try another browser.',
  );

export function reportUncaughtErrors(): void {
  const report = (error: unknown): void => {
    const cause = error instanceof Error ? error.message : String(error);
    showFailure('Something went wrong', `The game met an error: ${cause}. What was saved is safe.`);
  };
  // An event with no error is a notice, or comes from a browser extension.
  window.addEventListener('error', ({ error }) => error && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
