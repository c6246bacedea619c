import { readdirSync, readFileSync } from "node:fs";
import { finish } from "@mazestep/recorder";
import type { Project } from "../../run/project";
import { prepare, Run } from "../../run/run";
import { BARE, inputOf } from "./expected";

await prepare({ files: [{ name: "main.cpp", text: "" }] });

const FOLDER = new URL("../programs/", import.meta.url);

export const sourcesIn = (folder: string) =>
  readdirSync(new URL(folder, FOLDER)).filter((name) => /\.(c|cpp)$/.test(name));

export const sourceOf = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

/** Recorded to its end. A program that reads its maze is given the one with no border. */
export function ran(name: string, text = sourceOf(name), settings: Partial<Project> = {}) {
  const files = [{ name: name.replace("/", "-"), text }];
  const run = Run.open({ files, input: inputOf(BARE.walls), ...settings });
  if (!(run instanceof Run)) throw new Error(JSON.stringify(run));
  finish(run.recordToEnd());
  return run;
}
