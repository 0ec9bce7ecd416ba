// Runs in the page, after frames.js and before the game. Pumps a race to its results, then a
// scenario to its end, and reports.
/* global window, document, fetch, navigator, setTimeout, File */
{
  const report = (body) => fetch('report', { method: 'POST', body: JSON.stringify(body) });
  const fail = (error) => report({ error: String(error) });
  window.addEventListener('error', ({ message }) => fail(message));
  window.addEventListener('unhandledrejection', ({ reason }) => fail(reason));
  window.addEventListener('securitypolicyviolation', (it) => fail(`Refused: ${it.blockedURI}`));
  // A window that nobody has clicked may lose the focus, which would pause the race.
  window.addEventListener('blur', (event) => event.stopImmediatePropagation(), true);
  const breathe = () => new Promise((resolve) => setTimeout(resolve));

  function coloursPainted() {
    window.pumpFrames(1, 5, true);
    const pen = document.createElement('canvas').getContext('2d');
    pen.drawImage(document.querySelector('#surface canvas'), 0, 0, 64, 36);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 36).data.buffer)).size;
  }

  /** Drops the file on the page, and counts the times that its race goes back. */
  async function playScenario() {
    const files = [new File([await (await fetch('scenario.json')).blob()], 'scenario.json')];
    const drop = new window.Event('drop', { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(drop, { dataTransfer: { files, types: ['Files'] } }));
    while (window.lateApex.snapshot().phase !== 'countdown') await breathe();
    window.pumpFrames(25, 5);
    const colours = coloursPainted();
    let rewinds = 0;
    for (let before = -1, now = 0; now !== before; await breathe()) {
      window.pumpFrames(5, 5);
      [before, now] = [now, window.lateApex.snapshot().raceSeconds];
      if (now < before) rewinds++;
    }
    return { hash: window.lateApex.snapshot().hash, rewinds, colours };
  }

  async function race() {
    while (!window.lateApex) {
      const failure = document.querySelector('dialog.failure');
      if (failure) return fail(failure.textContent);
      await breathe();
    }
    window.pumpFrames(50, 5);
    const colours = coloursPainted();
    for (let raced; raced !== window.lateApex.snapshot().raceSeconds; await breathe()) {
      raced = window.lateApex.snapshot().raceSeconds;
      window.pumpFrames(20, 5);
    }
    const { hash, raceSeconds } = window.lateApex.snapshot();
    const heading = document.querySelector('.menus h1')?.textContent;
    const wet = await playScenario();
    await report({ hash, raceSeconds, colours, heading, wet, agent: navigator.userAgent });
  }
  void race();
}
