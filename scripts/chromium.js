import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";
import { chromium } from "@playwright/test";
import which from "which";
import { installFromDebian } from "./debian.js";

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
  installFromDebian("chromium", "fonts-noto-cjk");
  if (findChromium()) return;
  spawnSync(process.execPath, [playwrightCli, "install", "chromium"], { stdio: "inherit" });
}
