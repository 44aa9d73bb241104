import { defineConfig } from "@playwright/test";

// `cargo xtask web --test` builds what the tests need, and sets CHROMIUM and PROGRAMS.
export default defineConfig({
  testDir: "tests",
  outputDir: "../../../target/failures/web",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  // These only end a hang: no test is about speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
