import { test as base, expect } from '@playwright/test';

export { expect };

/** Playwright's test, made to fail on any error that the page does not catch. */
export const test = base.extend({
  /** Synthesising the sounds takes seconds, so pages have Web Audio only where a spec asks. */
  sound: [false, { option: true }],
  context: async ({ context, sound }, use) => {
    if (!sound) await context.addInitScript(() => delete window.AudioContext);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
