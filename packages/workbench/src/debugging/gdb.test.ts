import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Command } from "@mazestep/debugger";
import { debugging } from "./testing/debugging";
import { seenByGdb, type Session, type Sighting } from "./testing/gdb";

const NAMES = "a alive b calls col i id left n rest row sum".split(" ");

const MOTIONS = { next: "over", step: "into", finish: "out" } as const;

interface Trial {
  /** Code that is on the line, with a condition and a hit count. */
  breaks: [code: string, condition?: string, hit?: number][];
  motions?: (keyof typeof MOTIONS)[];
  /** How many stops are compared, if not all. */
  count?: number;
}

const breaking = (...breaks: Trial["breaks"]): Trial => ({ breaks });
const stepping = (from: Trial["breaks"][number], ...motions: (keyof typeof MOTIONS)[]): Trial => ({
  breaks: [from],
  motions,
});

/** gdb stops on a `for` only once, and we stop before each test. That is tested apart. */
const TRIALS: Record<string, Trial[]> = {
  "recursion.c": [
    breaking(["calls++"], ["int left"], ["return left"], ["int rest"]),
    breaking(["int fib"], ["void countDown"], ["int gcd"]),
    breaking(["}\n\nvoid countDown"], ["}\n\nint gcd"]),
    breaking(["return left", "n == 2 && calls > 4"]),
    breaking(["calls++", "n < 2", 3]),
    stepping(["int n = fib"], "next"),
    stepping(["int n = fib"], "step"),
    stepping(["return n;", "n == 0"], "finish"),
    stepping(["if (n == 0)", "n == 0"], "finish"),
    stepping(["int n = fib"], "step", "next", "next"),
  ],
  "loops.c": [
    breaking(["i--", "i == 2"]),
    breaking(["int i = n"], ["continue"], ["case 0"], ["break"], ["default"], ["i++; if"]),
    breaking(["} while"]),
    breaking(["if (n == 1)", "i >= 10", 2]),
    stepping(["int i = 4"], "next"),
    stepping(["int i = 4"], "step"),
  ],
  "long-lines.c": [
    breaking(["col > 2"]),
    breaking(["seen[row][col]++"]),
    breaking(["return walk"], ["walk(row + 1"]),
    breaking(["walk(row + 1", "calls > 6"]),
    breaking(["walk(row + 1", "", 2]),
    breaking(["sum = walk"], ["&& i != 4"]),
    breaking(["seen[i / 2]"], ["next() * 2"], ["i -= 2"]),
    breaking(["&& i != 4", "i == 3"]),
    { ...stepping(["calls++", "row == 1"], "next"), count: 8 },
  ],
  "dispatch.cpp": [
    breaking(["calls++"], ["return n * n"]),
    breaking(["int b = a"], ["sum += b"], ["return sum"]),
    breaking(["sum += b", "a == 2"]),

    breaking(["throw n"], ["alive--"], ["sum -= left"]),
    breaking(["catch (int"], ["catch (char"]),
    { ...stepping(["int sum = shape"], "step"), count: 10 },
    // At the closing brace of a lambda, gdb has dropped its locals and we still show them.
    { ...stepping(["add(1)"], "step"), count: 4 },
    { ...stepping(["descend(2)"], "step"), count: 12 },
    { ...stepping(["add(1)"], "next"), count: 3 },
    { ...stepping(["sum += b"], "finish"), count: 2 },
    stepping(["sum++"], "next"),
  ],
  "objects.cpp": [
    breaking(["Guard(int"], ["alive--"], ["n += n"]),
    breaking(["n += n", "n == 1", 2]),
    breaking(["if (place"], ["place(taken, sum -="]),
    breaking(["}\n\nstring label"], ['"!"']),
    breaking(["}\n  cout"]),
    breaking(["<< twice"], ["<< alive"]),
    stepping(["Guard inner"], "step", "next", "finish", "next", "next", "next"),
    stepping(["return sum == 2"], "next"),
  ],
};

describe.each(Object.entries(TRIALS))("%s", async (name, trials) => {
  const text = readFileSync(new URL(`testing/programs/${name}`, import.meta.url), "utf8");
  const { go, now, values, inspector, breakpointAt } = await debugging(text, undefined, name);
  const breakpointsOf = ({ breaks }: Trial) => breaks.map((each) => breakpointAt(...each));
  let expected: Sighting[][] | undefined;

  function sessionOf(trial: Trial): Session {
    const breakpoints = breakpointsOf(trial);
    return {
      breaks: breakpoints.map(({ line, condition }) => `${line}${condition && ` if ${condition}`}`),
      ignored: (breakpoints[0].hit ?? 1) - 1,
      commands: trial.motions ?? ["continue"],
    };
  }

  /** gdb goes back and forth between the lines of one statement, and we go only down. */
  function withoutDetours(all: Sighting[]): Sighting[] {
    const lines = text.split("\n");
    const kept: Sighting[] = [];
    for (const [i, each] of all.entries()) {
      const last = kept.at(-1);
      const isDetour =
        last?.depth === each.depth &&
        all[i - 1].depth === each.depth &&
        each.line <= last.line &&
        lines.slice(each.line - 1, last.line - 1).every((line) => !/[;{}]$/.test(line));
      if (!isDetour) kept.push(each);
    }
    return kept;
  }

  function sighting(): Sighting {
    const shown = values([], NAMES);
    const texts = NAMES.flatMap((each) => {
      const value = shown[`watches ${each}`];
      return value && "text" in value && value.text !== "?" ? [[each, value.text]] : [];
    });
    return { line: now().at.line, depth: now().depth, values: Object.fromEntries(texts) };
  }

  test.each(
    trials.map((trial, index) => ({
      ...trial,
      index,
      title: [trial.breaks.map((each) => each.join(" if ")), trial.motions ?? "continue"]
        .join(": ")
        .replaceAll("\n", " "),
    })),
  )("$title stops as gdb does, with its values", async ({ index, ...trial }) => {
    expected ??= seenByGdb({ name, text }, NAMES, trials.map(sessionOf));
    const breakpoints = breakpointsOf(trial).map((each) => ({
      ...each,
      line: inspector.lineWithCode(each) ?? each.line,
    }));
    const onwards: Command = {
      kind: "continue",
      direction: 1,
      stops: { breakpoints, guarded: [] },
    };
    const commands: Command[] = trial.motions?.map((each) => ({
      kind: MOTIONS[each],
      direction: 1,
    })) ?? [onwards];

    const seen: Sighting[] = [];
    await go({ kind: "start" });
    for (await go(onwards); now().story.kind === "stopped";) {
      seen.push(sighting());
      await go(commands[(seen.length - 1) % commands.length]);
    }
    // After the hits that it passes over, gdb stops at all the rest.
    const all = trial.motions ? withoutDetours(expected[index]) : expected[index];
    const wanted = all.slice(0, breakpoints[0].hit ? 1 : trial.count);
    seen.splice(trial.count ?? Infinity);
    expect(wanted).not.toEqual([]);
    const places = (all: Sighting[]) => all.map(({ line, depth }) => `${line}@${depth}`).join(" ");
    expect(places(seen)).toBe(places(wanted));
    // gdb also shows leftover memory for what is not yet set.
    expect(wanted).toMatchObject(seen);
  });
});
