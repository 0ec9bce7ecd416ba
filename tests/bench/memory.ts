// What the page holds after 30 races, over what it held after 3, with the editor and a room visited
// between the two.

import { openGame, pumpToResults, startSound, written } from '../e2e/support/game';
import { startServer } from '../support/rooms/server';
import { inBrowser, press } from './in-browser';
import { atMost, judge } from './judge';
import { checkFinish, FPS, rehearse, seatStandIn, takeTheGrid } from './stand-in';
import { visitEditor, visitRoom } from './visits';

const MOST_GROWTH_PERCENT = 10;
/** Raced in turn, so that both counts are taken on the same page after the same circuit. */
const CIRCUITS = {
  'proving-ground': /Proving Ground/,
  'neon-quarter': /Neon Quarter/,
  'scorpion-pass': /Scorpion Pass/,
};

function countGpuObjects() {
  const { prototype } = WebGL2RenderingContext;
  window.onGpu = { Texture: new Set(), Buffer: new Set() };
  for (const [kind, live] of Object.entries(window.onGpu)) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function () {
      const made = create.call(this);
      live.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (made) {
      live.delete(made);
      remove.call(this, made);
    };
  }
}

/** The engine goes on optimising for dozens of races, and keeps the machine code in the heap. */
async function compiledCodeBytes(session) {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[type][nodes[at + type]] === 'code') bytes += nodes[at + size];
  }
  return bytes;
}

async function holdings(page) {
  // Until its save has been written, the last race is still held, and is a fifth of the heap.
  await written(page);
  const session = await page.context().newCDPSession(page);
  // The second collection takes what the first one's finalisers let go.
  for (let i = 0; i < 2; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  const codeBytes = await compiledCodeBytes(session);
  await session.detach();
  return {
    'Heap, kB': Math.round(usedSize / 1000),
    'Heap without compiled code, kB': Math.round((usedSize - codeBytes) / 1000),
    'Typed arrays, kB': Math.round(backingStorageSize / 1000),
    Textures: await page.evaluate(() => window.onGpu.Texture.size),
    'GPU buffers': await page.evaluate(() => window.onGpu.Buffer.size),
    Listeners: jsEventListeners,
    'DOM nodes': nodes,
  };
}

/** As fast as it can, with a break after each second of the race for the page's other tasks. */
async function drive([frames, fps]) {
  for (const [frame, keys] of frames.entries()) {
    window.holdKeys(keys);
    window.pumpFrames(1, fps);
    if (frame % fps === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  window.holdKeys();
}

async function race(page, plans, from, to) {
  for (let i = from; i < to; i++) {
    const plan = plans[i % plans.length];
    await press(page, plan.name);
    await press(page, 'Start');
    await takeTheGrid(page);
    await page.evaluate(drive, [plan.keys, FPS]);
    await checkFinish(page, plan);
    await pumpToResults(page);
    await page.keyboard.press('Escape');
  }
}

export const run = () =>
  inBrowser(async ({ newPage }) => {
    const plans = Object.entries(CIRCUITS).map(([circuit, name]) => ({
      name,
      ...rehearse({ circuit }),
    }));
    const page = await newPage();
    await page.addInitScript(seatStandIn);
    await page.addInitScript(countGpuObjects);
    const server = await startServer([], 'src/cli/start.ts');
    process.once('exit', server.stop);
    await openGame(page, '', { base: server.url });
    await startSound(page);
    await press(page, 'Quick race');
    await race(page, plans, 0, 3);
    const early = await holdings(page);
    await race(page, plans, 3, 15);
    await press(page, 'Back');
    await visitEditor(page);
    await visitRoom(page);
    await press(page, 'Quick race');
    await race(page, plans, 15, 30);
    const late = await holdings(page);
    server.stop();
    const rows = Object.keys(early).map((name) => [
      `${name}: ${early[name]}, then ${late[name]}`,
      100 * (late[name] / early[name] - 1),
      atMost(MOST_GROWTH_PERCENT),
    ]);
    return judge('Percent of growth from 3 races to 30', rows, 1);
  });
