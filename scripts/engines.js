// Firefox and WebKit as the system has them. Playwright drives only its own builds of these.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import which from "which";
import { installFromDebian } from "./debian.js";

const GECKODRIVER = fileURLToPath(new URL("../node_modules/.cache/geckodriver", import.meta.url));
const path = [process.env.PATH, join(GECKODRIVER, "bin")].join(delimiter);
const find = (name) => which.sync(name, { nothrow: true, path });

/** The paths of the programs that each engine needs. One that is missing is null. */
export function findEngines() {
  return {
    Firefox: { firefox: find("firefox-esr") ?? find("firefox"), geckodriver: find("geckodriver") },
    WebKit: { WebKitWebDriver: find("WebKitWebDriver"), Xvfb: find("Xvfb") },
  };
}

export const missingOf = (programs) => Object.keys(programs).filter((name) => !programs[name]);

/** Debian has no geckodriver, so that comes from conda-forge where there is micromamba. */
export function installEngines() {
  const { Firefox, WebKit } = findEngines();
  const packages = [
    ...(Firefox.firefox ? [] : ["firefox-esr"]),
    ...(missingOf(WebKit).length > 0 ? ["webkit2gtk-driver", "xvfb"] : []),
  ];
  if (packages.length > 0) installFromDebian("--no-install-recommends", ...packages);
  if (Firefox.geckodriver || !find("micromamba")) return;
  const words = ["create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver"];
  spawnSync("micromamba", words, { stdio: "inherit" });
}
