import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  // These leave room for a busy machine. A journey takes some seconds.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  use: {
    actionTimeout: 40_000,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    launchOptions: { executablePath: findChromium() },
  },
});
