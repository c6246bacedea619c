import { lookUp } from "../memory/layout";
import type { Arena } from "../memory/space";
import { translate, type Source, type Translated } from "../wasm/module";
import { STORE_STEP } from "./calls";
import type { Chunk } from "./chunks";
import { LINK_WRITERS, writeChunk, type Written } from "./functions";
import type { Link, Target } from "./writer";

/** Engines limit the size of a function, and the number of its variables. */
const MOST_CHARACTERS = 300_000;

export interface Translation {
  /** Runs from one of the `entries`, and from chunk to chunk, as long as it meets those. */
  readonly run: (pc: number) => number;
  readonly entries: readonly number[];
  /** Among them are the routines and helpers, by the names of their links. */
  readonly functions: ReadonlyMap<string, Translated>;
}

/**
 * Makes one WebAssembly module of these chunks, each with its entries, and of the routines and
 * helpers that they call. What is huge, or computes with a `long double`, stays JavaScript.
 */
export function translateChunks(
  plain: Target,
  chunks: ReadonlyMap<Chunk, readonly number[]>,
  environment: Readonly<Record<string, unknown>>,
  arena: Arena,
): Translation {
  const target = { ...plain, isTranslated: true };
  const sources = new Map<string, Source>();
  const links = new Map<string, Link>();
  function add(name: string, { w, parameters }: Written, beforeLeaving?: string): boolean {
    if (w.hasExtended || `${w}`.length > MOST_CHARACTERS) return false;
    sources.set(name, { parameters, text: `${w}`, beforeLeaving });
    for (const [name, link] of w.links) links.set(name, link);
    return true;
  }

  const homes = new Map<string, readonly number[]>();
  for (const [chunk, entries] of chunks) {
    const name = `chunk${homes.size}`;
    if (add(name, writeChunk(target, chunk, entries), STORE_STEP)) homes.set(name, entries);
  }
  const names = { ...environment };
  // Links join the map as they are reached.
  for (const [name, { maker, id }] of links) {
    if (maker !== "linkCall" && add(name, LINK_WRITERS[maker](target, id))) continue;
    names[name] = (environment[maker] as (id: number) => unknown)(id);
  }
  const functions = translate(new Map([["run", dispatcherOf(homes)], ...sources]), names, arena);
  return { run: lookUp(functions, "run"), functions, entries: [...homes.values()].flat() };
}

function dispatcherOf(homes: ReadonlyMap<string, readonly number[]>): Source {
  const names = [...homes.keys()];
  const labels = names.map((name) => `${name}:{`).reverse();
  const cases = [...homes].flatMap(([name, pcs]) => pcs.map((pc) => `case ${pc}:break ${name};`));
  const calls = names.map((name) => `}pc=${name}(pc);continue;`);
  const text = `for(;;){${labels.join("")}switch(pc){${cases.join("")}}return pc;${calls.join("")}}`;
  return { parameters: ["pc"], text };
}
