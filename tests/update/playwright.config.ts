import { defineConfig } from '@playwright/test';
import shared from '../e2e/playwright.config';

export default defineConfig({
  ...shared,
  globalSetup: './global-setup.ts',
  use: { ...shared.use, serviceWorkers: 'allow' },
});
