// Leaves out the parts of the libraries that the game never calls, where the bundler cannot tell.
// The libraries are pinned, and the build fails if a cut no longer matches.

import type { Plugin } from 'vite';

/** The lines, in a list or a row of assignments, that begin with one of these names. */
const linesOf = (names: string): RegExp => new RegExp(`^ *(${names})\\b.*`, 'gm');

const CUTS: Readonly<Record<string, RegExp>> = {
  // Input, accessibility and the loading of sprite sheets.
  'pixi.js/lib/index.mjs': /^extensions\.add\(.*\);$/m,
  'pixi.js/lib/spritesheet/init.mjs': /^extensions\.add\(.*\);$/m,
  'pixi.js/lib/rendering/init.mjs': linesOf('AlphaMask|ColorMask|StencilMask|VideoSource'),
  'pixi.js/lib/rendering/renderers/shared/system/SharedSystems.mjs': linesOf(
    'AlphaMaskPipe|StencilMaskPipe|ExtractSystem|GenerateTextureSystem',
  ),
  // Asked of the page in every frame, for the sake of accessibility.
  'pixi.js/lib/rendering/renderers/shared/renderTarget/isRenderingToScreen.mjs':
    / && document\.body\.contains\(resource\)/,
  'pixi.js/lib/scene/sprite-nine-slice/init.mjs': /^extensions\.add\(Canvas.*\);$/m,
  'pixi.js/lib/unsafe-eval/init.mjs': /Object\.assign\((GpuUboSystem|ParticleBuffer)[^]*?\}\);/g,
  'matter-js/src/module/main.js': linesOf(
    'Matter.(Composites|Grid|Mouse|MouseConstraint|Query|Render|Runner|SAT|Svg|World|Engine.run|Common.deprecated)',
  ),
};

export const leanLibraries = (): Plugin => ({
  name: 'lean-libraries',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^matter-js$/ },
    handler(_, importer) {
      // Its own bundle cannot be cut.
      return this.resolve('matter-js/src/module/main.js', importer);
    },
  },
  transform: {
    filter: { id: Object.keys(CUTS).map((file) => `**/node_modules/${file}`) },
    handler(code, id) {
      const lean = code.replace(CUTS[id.replace(/.*node_modules\//, '')], '');
      if (lean === code) this.error(`Nothing was left out of ${id}.`);
      return { code: lean, map: null };
    },
  },
});
