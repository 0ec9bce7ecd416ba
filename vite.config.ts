import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the build run under any sub-path.
  base: './',
  publicDir: false,
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
