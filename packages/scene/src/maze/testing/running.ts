import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Runnable } from "@mazestep/debugger";
import { finish } from "@mazestep/recorder";
import { Depiction } from "../../pictures/depiction";
import type { Binding } from "../model/binding";
import { Search } from "../search/search";
import { BARE, inputOf } from "./expected";

await Depiction.prepare({ files: [{ name: "main.cpp", text: "" }] });

const FOLDER = new URL("../../../programs/", import.meta.url);

export const sourcesIn = (folder: string) =>
  readdirSync(new URL(folder, FOLDER)).filter((name) => /\.(c|cpp)$/.test(name));

export const sourceOf = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

/** Its own `.in` file, or else the maze with no border. */
function inputFor(name: string) {
  const own = new URL(name.replace(/\.\w+$/, ".in"), FOLDER);
  return existsSync(own) ? readFileSync(own, "utf8") : inputOf(BARE.walls);
}

type Settings = Partial<Runnable> & { binding?: Binding | null };

/** Recorded to its end. */
export function ran(name: string, text = sourceOf(name), { binding, ...settings }: Settings = {}) {
  const inSettings = { ...settings, binding: binding && { kind: "maze" as const, data: binding } };
  const files = [{ name: name.replace("/", "-"), text }];
  return recorded(Depiction.open({ files, input: inputFor(name), ...inSettings }));
}

export function recorded(depiction: ReturnType<typeof Depiction.open>) {
  if (!(depiction instanceof Depiction)) throw new Error(JSON.stringify(depiction));
  const { run } = depiction;
  finish(run.recordToEnd());
  const search = run.beats instanceof Search ? run.beats : null;
  return {
    depiction,
    run,
    recording: run.recording,
    search,
    binding: depiction.binding?.data ?? null,
  };
}

export type Ran = ReturnType<typeof recorded>;

export function summaryOf({ depiction: { picture } }: Ran) {
  return picture?.summarise && finish(picture.summarise());
}
