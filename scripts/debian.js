import { spawnSync } from "node:child_process";
import process from "node:process";
import which from "which";

/** Does nothing on another system, or where we may not install packages. */
export function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) return;
  spawnSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
  spawnSync("apt-get", ["install", "-y", "-qq", ...packages], { stdio: "inherit" });
}
