import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  globalSetup: './support/global-setup.ts',
  // Few tests fill any pixels, so each keeps about one core busy.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    // Workers read this file again, after the set-up has chosen a port.
    baseURL: process.env.GAME_URL,
    actionTimeout: 45_000,
    viewport: { width: 960, height: 600 },
    serviceWorkers: 'block',
    launchOptions,
  },
});
