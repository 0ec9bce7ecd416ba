import { Pane, type TpPluginBundle } from 'tweakpane';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (text: string, onclick: () => void, ariaLabel?: string): HTMLButtonElement =>
  element('button', { type: 'button', className: 'debug-button', onclick, ariaLabel }, text);

export const buttonRow = (...buttons: HTMLElement[]): HTMLElement =>
  element('div', { className: 'debug-row' }, ...buttons);

export function checkbox(text: string, onChange: (checked: boolean) => void): HTMLElement {
  const box = element('input', { type: 'checkbox', onchange: () => onChange(box.checked) });
  return element('label', { className: 'debug-check' }, box, text);
}

/** Writes only a change, since any write costs a layout and drops a selection. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Tweakpane adds its styles as a style element, which a strict content security policy refuses. */
export class StrictPane extends Pane {
  override registerPlugin(bundle: TpPluginBundle): void {
    if (!bundle.css || !document.adoptedStyleSheets) return super.registerPlugin(bundle);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(bundle.css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    super.registerPlugin({ ...bundle, css: undefined });
  }
}
