import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  forbidOnly: true,
  // The default would be one on two cores, though a test mostly waits for frames.
  workers: 2,
  // Nothing here is timed, so the limits only have to end a hang on a slow machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 20_000,
    launchOptions: LAUNCH,
  },
});
