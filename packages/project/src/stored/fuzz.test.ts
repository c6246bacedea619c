import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { CATALOGUE, lessonProject } from "@mazestep/lessons";
import { Workbench } from "@mazestep/workbench";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { readDraft, writeDraft } from "./draft";
import { readFile, writeFile, type Refusal } from "./file";
import { readLink } from "./link";
import type { Snapshot } from "./schema";
import { unpack } from "./unpack";

const ROUND = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const NO_TIMEOUT = 0;

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const files = fc.constantFrom(fixture("1-lesson.mazestep"), fixture("1-program.mazestep"));

const splices = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.string({ maxLength: 4 })), {
  minLength: 1,
  maxLength: 3,
});

function spliced(text: string, changes: [number, number, string][]) {
  return changes.reduce((now, [place, length, inserted]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + inserted + now.slice(at + length);
  }, text);
}

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 2000 }),
  fc.constantFrom(
    undefined,
    "__proto__",
    "constructor",
    "any-route",
    "random-maze",
    "own",
    2 ** 53,
  ),
);

/** Walks down by the turns, and there puts the value, or else renames the member to it. */
function replaced(text: string, turns: number[], value: unknown, isRenaming: boolean) {
  const root = JSON.parse(text);
  let [parent, key] = [{ root } as Record<string, unknown>, "root"];
  for (const turn of turns) {
    const inner = parent[key];
    const keys = inner instanceof Object ? Object.keys(inner) : [];
    if (keys.length === 0) break;
    [parent, key] = [inner as Record<string, unknown>, keys[turn % keys.length]];
  }
  if (isRenaming && typeof value === "string" && !Array.isArray(parent)) {
    Object.defineProperty(parent, value, { value: parent[key], enumerable: true });
    parent[key] = undefined;
  } else parent[key] = value;
  return JSON.stringify(root);
}

/** What the engine has opened. Many mutations change nothing that the engine is given. */
const opened = new Set<string>();

/** What is accepted must be storable again, and must open in the engine. */
function tryOut(read: Snapshot | Refusal) {
  if ("refusal" in read) return void expect(read.refusal).not.toBe("too-large");
  expect(readFile(writeFile(read))).not.toHaveProperty("refusal");
  const draft = unpack(CATALOGUE, read);
  const choice = draft.copies?.choice;
  const key = choice ? `${choice.lesson}/copy` : "program-1";
  expect(readDraft(CATALOGUE, key, writeDraft(CATALOGUE, key, draft) ?? "")).not.toBeNull();
  const project = choice
    ? lessonProject(
        CATALOGUE.findLesson(choice.lesson),
        choice.variant,
        read.lesson?.maze ?? "",
        draft.edits,
      )
    : read.program;
  const given = [[{ ...project, ...draft.settings }], read.view.position] as const;
  if (opened.has(JSON.stringify(given))) return;
  const view = new Workbench(async () => {}).open(...given);
  expect(["runs", "compile-error"]).toContain(view.kind);
  opened.add(JSON.stringify(given));
}

beforeAll(() =>
  new Workbench(async () => {}).prepare([{ files: [{ name: "main.cpp", text: "" }] }]),
);

test("a mutated link opens or is refused", { timeout: NO_TIMEOUT }, () => {
  const link = fixture("1-lesson.link").trim();
  fc.assert(
    fc.property(splices, (changes) => tryOut(readLink(spliced(link, changes)))),
    ROUND,
  );
});

test("a file with mutated text opens or is refused", { timeout: NO_TIMEOUT }, () => {
  fc.assert(
    fc.property(files, splices, (file, changes) => tryOut(readFile(spliced(file, changes)))),
    ROUND,
  );
});

test("a link with a mutated value opens or is refused", { timeout: NO_TIMEOUT }, () => {
  const turns = fc.array(fc.nat(1000), { minLength: 2, maxLength: 7 });
  fc.assert(
    fc.property(files, turns, oddValues, fc.boolean(), (...mutation) => {
      const packed = deflateSync(replaced(...mutation)).toString("base64url");
      tryOut(readLink(`1.${packed}`));
    }),
    ROUND,
  );
});
