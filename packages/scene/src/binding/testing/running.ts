import { existsSync, readdirSync, readFileSync } from "node:fs";
import { finish } from "@mazestep/recorder";
import type { Project } from "../../run/project";
import { prepare, Run } from "../../run/run";
import { BARE, inputOf } from "./expected";

await prepare({ files: [{ name: "main.cpp", text: "" }] });

const FOLDER = new URL("../programs/", import.meta.url);

export const sourcesIn = (folder: string) =>
  readdirSync(new URL(folder, FOLDER)).filter((name) => /\.(c|cpp)$/.test(name));

export const sourceOf = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

/** Its own `.in` file, or else the maze with no border. */
function inputFor(name: string) {
  const own = new URL(name.replace(/\.\w+$/, ".in"), FOLDER);
  return existsSync(own) ? readFileSync(own, "utf8") : inputOf(BARE.walls);
}

/** Recorded to its end. */
export function ran(name: string, text = sourceOf(name), settings: Partial<Project> = {}) {
  const files = [{ name: name.replace("/", "-"), text }];
  const run = Run.open({ files, input: inputFor(name), ...settings });
  if (!(run instanceof Run)) throw new Error(JSON.stringify(run));
  finish(run.recordToEnd());
  return run;
}
