import type { Plugin } from 'vite';

/** Importing PixiJS runs these, to register its input, accessibility and sprite sheet loading. */
const UNUSED_REGISTRATIONS = /pixi\.js\/lib\/(index|spritesheet\/init)\.mjs$/;

/** Lets the bundler drop the parts of PixiJS that the stage skips, with all that they import. */
export const leanPixi = (): Plugin => ({
  name: 'lean-pixi',
  apply: 'build',
  transform: {
    filter: { id: UNUSED_REGISTRATIONS },
    handler: (code) => ({
      code: code.replace(/^extensions\.add\(.*\);$/m, ''),
      map: null,
    }),
  },
});
