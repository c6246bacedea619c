import type { Program } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import { comparesIn, placesIn, stretchesOf } from "../../shapes/code";

/** Pairs of names, as `stack top`: an array, and a variable that may count its items. */
export type Indexings = ReadonlySet<string>;

const wordsIn = (text: string): string[] => text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];

const namesIn = (code: unknown): string[] =>
  [...placesIn(code)].flatMap(({ mention }) => wordsIn(mention.text));

/** `stack top` for each `stack[top]` in the code, and for each call that is given both. */
export const indexingsOf = remembered((program: Program): Indexings => {
  const pairs = new Set<string>();
  for (const { instructions } of stretchesOf(program)) {
    for (const { mention } of placesIn(instructions)) {
      for (const [, array, index] of mention.text.matchAll(/([\p{L}\d_]+)\s*\[([^\]]*)/gu))
        for (const word of wordsIn(index)) pairs.add(`${array} ${word}`);
    }
    for (const call of instructions.filter(({ kind }) => kind === "call")) {
      const words = namesIn(call);
      for (const array of words) for (const word of words) pairs.add(`${array} ${word}`);
    }
  }
  return pairs;
});

/** Also `best length`, where `best[i]` is in a loop that takes `i` up to `length` or down from it. */
export function boundedIndexingsOf(program: Program): Indexings {
  const bounds = new Map<string, string[]>();
  const bound = (index: unknown, by: unknown): void => {
    const [name, ...rest] = namesIn(index);
    if (name && rest.length === 0) bounds.set(name, [...(bounds.get(name) ?? []), ...namesIn(by)]);
  };
  for (const { instructions } of stretchesOf(program)) {
    for (const { left, right } of comparesIn(instructions)) bound(left, right);
    for (const each of instructions) if (each.kind === "store") bound(each.place, each.operand);
  }
  return new Set(
    [...indexingsOf(program)].flatMap((pair) => {
      const [array, index] = pair.split(" ");
      return [pair, ...(bounds.get(index) ?? []).map((name) => `${array} ${name}`)];
    }),
  );
}
