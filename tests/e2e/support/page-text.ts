// These run in the page.

/** All that the menus and the HUD say, to the eye or to a screen reader. */
export function wordsShown() {
  const root = document.querySelector('#menus');
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [...window.lateApex.snapshot().hudText];
  while (walker.nextNode()) {
    // A language's name is in itself.
    if (!walker.currentNode.parentElement.closest('#menus [lang]'))
      texts.push(walker.currentNode.data);
  }
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
    for (const it of root.querySelectorAll(`[${name}]`)) texts.push(it.getAttribute(name));
  }
  return texts;
}

/** The texts that a box clips, or that stand out of their button, card or the screen. */
export function textsCutOff() {
  const SLACK = 1.5;
  const root = document.querySelector('dialog[open]') ?? document.querySelector('#menus');
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  function isCut(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const spare = 0.3 * parseFloat(getComputedStyle(node.parentElement).fontSize);
    const isWider = (box) => text.left < box.left - SLACK || text.right > box.right + SLACK;
    const isTaller = (box) => text.top < box.top - spare || text.bottom > box.bottom + spare;
    let [fixedX, fixedY] = [true, true];
    for (let it = node.parentElement; it !== root.parentElement; it = it.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(it);
      if (display === 'contents' || display === 'inline') continue;
      const box = it.getBoundingClientRect();
      if (box.width <= 1) return false; // For screen readers only.
      const holds = it === node.parentElement || it.matches('button, .card, td, th');
      // A row of tabs or of a cup's rounds is meant to scroll sideways, and nothing else is.
      if (overflowX === 'auto' && it.matches('.tabs, [role=group], .cup .cards')) fixedX = false;
      if (overflowY === 'auto') fixedY = false;
      if (fixedX && (holds || overflowX !== 'visible') && isWider(box)) return true;
      if (fixedY && (holds || overflowY !== 'visible') && isTaller(box)) return true;
    }
    return (fixedX && isWider(screen)) || (fixedY && isTaller(screen));
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const isShown = node.parentElement.checkVisibility({ visibilityProperty: true });
    if (node.data.trim() && isShown && isCut(node)) cut.push(node.data);
  }
  return cut;
}
