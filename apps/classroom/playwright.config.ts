import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    launchOptions: { executablePath: findChromium() },
  },
});
