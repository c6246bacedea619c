import { finish } from "@mazestep/recorder";
import { expect, it } from "vitest";
import { reportOf } from "../../run/report";
import { runView } from "../../workbench/view";
import type { Binding } from "../binding";
import { ran, sourceOf } from "../testing/running";
import { adviceFor } from "./advisor";
import type { Part } from "./types";

function advised(name: string, text = sourceOf(name), binding?: Binding | null) {
  const run = ran(name, text, { binding });
  const { parts } = finish(adviceFor(run));
  const part = (wanted: Part["name"]) => parts.filter(({ name }) => name === wanted)[0];
  return {
    run,
    parts,
    texts: (wanted: Part["name"]) => part(wanted).options.map(({ kind, text }) => text || kind),
    choose(wanted: Part["name"], label: string) {
      const option = part(wanted).options.find(({ kind, text }) => (text || kind) === label);
      if (!option) throw new Error(`${label} is not offered`);
      return advised(name, text, option.binding);
    },
  };
}

it("lists what the program's types allow for each part", () => {
  const { texts } = advised("best-of-all-routes.c");
  expect(texts("search")).toEqual(["dfs", "main", "no-maze"]);
  expect(texts("grid")).toEqual(["maze", "used"]);
  expect(texts("wall")).toEqual(["1", "0"]);
  expect(texts("visited")).toEqual(["in-grid", "used"]);
  expect(texts("frontier")).toEqual(["dfs", "path[len]"]);
  expect(texts("axes")).toEqual(["x, y", "y, x"]);
  expect(texts("answer")).toContain("best[bestLen]");
});

it("keeps the route when the calls take the place of the list", () => {
  const before = advised("best-of-all-routes.c");
  const { run } = before.choose("frontier", "dfs").choose("answer", "reached");
  expect(run.binding).toMatchObject({ frontier: null, answer: { kind: "reached" } });
  expect(reportOf(run).scene?.route).toEqual(reportOf(before.run).scene?.route);
});

it("can undo a wrong choice", () => {
  const right = advised("contest-queue.c");
  const wrong = right.choose("axes", "qy, qx").choose("wall", "0");
  expect(reportOf(wrong.run).scene?.route).not.toEqual(reportOf(right.run).scene?.route);
  expect(wrong.choose("wall", "1").choose("axes", "qx, qy").run.binding).toEqual(right.run.binding);
});

it("offers the search again after the user has said that there is no maze", () => {
  const none = advised("linked-stack.c").choose("search", "no-maze");
  expect([none.run.search, none.parts.length]).toEqual([null, 1]);
  expect(none.choose("search", "solve").run.binding).toEqual(advised("linked-stack.c").run.binding);
});

it("lets the user set up a program in which no maze was recognised", () => {
  const unbound = advised("none/cheapest-path.c");
  expect(unbound.run.binding).toBeNull();
  const { run } = unbound.choose("search", "cheapest").choose("wall", "9");
  expect(reportOf(run).scene).toMatchObject({ maxDepth: 7 });
});

it("offers no search where there is no grid", () => {
  expect(advised("none/factorial.c").texts("search")).toEqual(["no-maze"]);
});

const VARIED = [
  "contest-queue.c",
  "head-node.c",
  "flat-array.c",
  "rising-marks.c",
  "two-queues.cpp",
];

it.each(VARIED)("gives a run that can be shown for any choice in %s", (name) => {
  const { parts, run: proposed } = advised(name);
  for (const { options, chosen } of parts) {
    expect(options[chosen].binding).toEqual(proposed.binding);
    for (const { binding } of options.filter((_, i) => i !== chosen).slice(0, 3)) {
      const run = ran(name, sourceOf(name), { binding });
      for (const step of [1, run.recording.length >> 1, run.recording.length])
        expect(runView(run, step, "try").binding).toEqual(binding);
    }
  }
});
