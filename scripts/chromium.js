import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";
import { chromium } from "@playwright/test";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/** From the CHROMIUM setting, the PATH, or Playwright's own download. */
export function findChromium() {
  const found = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [process.env.CHROMIUM, ...found, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Debian's where we may install packages, and else Playwright's. */
export function installChromium(playwrightCli) {
  const run = (command, ...words) => spawnSync(command, words, { stdio: "inherit" });
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk");
  }
  if (!findChromium()) run(process.execPath, playwrightCli, "install", "chromium");
}
