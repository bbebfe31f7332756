import { defineConfig } from '@playwright/test';
import { LAUNCH } from './support/server.mjs';

export default defineConfig({
  testMatch: '*.spec.mjs',
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  outputDir: 'test-results',
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 15_000, launchOptions: LAUNCH },
});
