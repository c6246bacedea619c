// Every sentence that is told of a step is checked against memory before and after that step.
import { readdirSync, readFileSync } from "node:fs";
import { parseOwnMaze } from "@mazestep/core";
import { defaultInput, findLesson, findMaze, lessonProject } from "@mazestep/lessons";
import type { Project } from "@mazestep/scene";
import { Workbench, type RunView, type View } from "@mazestep/workbench";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { claimsIn, type Claim } from "./testing/claims";
import { mutantsOf } from "./testing/mutants";
import { falseClaims } from "./testing/oracle";
import { Witness } from "./testing/witness";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** How many mutants are made of each lesson. The other programs get a tenth as many. */
const MUTANTS = Number(process.env.FUZZ_RUNS ?? 2);
const MAX_STEPS = 3000;

interface Told {
  readonly witness: Witness;
  readonly view: RunView;
  readonly claims: Claim[];
}

/** What is told at the run's ends and landmarks, and for a few tries from each of `count` steps. */
async function toldOf(given: Project, count: number, isBug = false): Promise<Told[]> {
  const project = { maxSteps: MAX_STEPS, ...given };
  const workbench = new Workbench(() => Promise.resolve());
  await workbench.prepare([project]);
  let view: View = workbench.open([project]);
  while (view.kind === "runs" && view.isWorking) view = await workbench.work();
  if (view.kind !== "runs") return [];
  const [{ steps, scene, binding, step: opening }] = view.runs;
  const joinStep = scene?.joinStep ?? null;
  const witness = new Witness(project, (scene && binding?.data) ?? null);
  const landmarks = view.timelines[0].landmarks.filter(({ kind }) => kind !== "output").slice(0, 4);
  const starts = [
    opening,
    Math.min(opening + 1, steps),
    steps,
    ...(joinStep ? [joinStep] : []),
    ...landmarks.map(({ step }) => step),
    ...fc.sample(fc.noBias(fc.integer({ min: 1, max: steps })), { seed: SEED, numRuns: count }),
  ];
  const told = new Map<string, Told>();
  function note(shown: View) {
    const [run] = shown.kind === "runs" ? shown.runs : [];
    told.set(`${run.step} ${run.story.kind}`, {
      witness,
      view: run,
      claims: claimsIn(run.story, run.scene, isBug),
    });
  }
  for (const step of new Set(starts)) {
    note(await workbench.go({ kind: "seek", run: 0, step }));
    const direction = step === steps ? -1 : 1;
    for (let i = 0; i < 3; i++) note(await workbench.go({ kind: "step", direction }));
    if (step % 4 === 0) note(await workbench.go({ kind: step % 8 ? "over" : "out", direction: 1 }));
  }
  return [...told.values()];
}

const judge = ({ witness, view }: Told, claims: Claim[]) =>
  falseClaims(witness, view.step, view.scene, claims);

const liesIn = (told: Told[], name = "") =>
  told.flatMap((each) =>
    judge(each, each.claims).map(({ text }) => `${name} step ${each.view.step}: ${text}`),
  );

async function liesInMutants(project: Project, count: number) {
  const lies = [];
  for (const mutant of mutantsOf(project, count, SEED + project.files[0].text.length))
    lies.push(...liesIn(await toldOf(mutant.project, 6), mutant.name));
  return lies;
}

function lesson(id: string, variant = "standard", maze?: string, ...edit: [string, string] | []) {
  const found = findLesson(id);
  if (!found) throw new Error(`No lesson ${id}`);
  const project = lessonProject(
    found,
    variant,
    maze ? (findMaze(maze)?.maze ?? parseOwnMaze(maze)) : defaultInput(found),
  );
  if (edit.length === 0) return project;
  expect(project.files.map(({ text }) => text).join()).toContain(edit[0]);
  const files = project.files.map(({ name, text }) => ({ name, text: text.replace(...edit) }));
  return { ...project, files };
}

describe.each([
  ["shortest-route", "copy", "loop"],
  ["shortest-route", "alias", "loop"],
  ["shortest-route", "alias", "shorter-later"],
  ["shortest-route", "alias", "article"],
  ["shortest-route", "alias", "no-route"],
  ["shortest-route", "alias", "S..\n..E"],
  ["shortest-route", "alias-free", "shorter-later"],
  ["any-route", "mark", "loop"],
  ["any-route", "no-mark", "loop"],
  ["explicit-stack", "standard", "loop"],
  ["explicit-stack", "standard", "no-route"],
  ["breadth-first", "standard", "loop"],
  ["random-maze", "standard", undefined],
])("%s, %s, on %j", (id, variant, maze) => {
  const project = lesson(id, variant, maze);

  test("is told truly", async () => {
    const told = await toldOf(project, 16, variant.startsWith("alias"));
    expect(told.length).toBeGreaterThan(20);
    expect(liesIn(told)).toEqual([]);
  });

  test("is told truly with a slip in it", async () => {
    expect(await liesInMutants(project, MUTANTS)).toEqual([]);
  });
});

const SAVE = "  size_t bytes = path->top";
const RETURNING = [SAVE, `if (shortPath.top) return; ${SAVE}`] as const;

const COPY = ["shortest-route", "copy", "loop"] as const;
/** Divides by zero in the tenth call, long before the stack would overflow. */
const FAULTING = "static int n = 9; n = n / n * (n - 1); if (IsExit(cur))";

test.each([
  ["saved.unchanged", lesson("shortest-route", "copy", "shorter-later", ...RETURNING)],
  ["saved.plain", lesson(...COPY, "path->items, bytes)", "path->items, bytes - 8)")],
  ["gain.marked", lesson(...COPY, "[last.col] + 1", "[last.col] + 2")],
  ["loss.unlisted", lesson(...COPY, "if (CanEnter(cur, down))", "if (0)")],
  ["tested.accepted", lesson(...COPY, "GetShortPath(up, path)", "GetShortPath(left, path)")],
  [
    "tested.tie-refused",
    lesson("shortest-route", "copy", "S.\n.E", "here < there", "here + 1 < there"),
  ],
  ["opening.plain", lesson(...COPY, "GetShortPath(entry,", "GetShortPath(exits[0],")],
  [
    "compared.false",
    lesson(
      "shortest-route",
      "copy",
      "S.E",
      "maze[cur.row][cur.col] = Next",
      "switch (path->top) case 9: return; maze[cur.row][cur.col] = Next",
    ),
  ],
  ["gain.stranded", lesson("shortest-route", "alias", "SE...", ": 16;", ": 2;")],
  ["aside.cycle-unmarked", lesson("any-route", "no-mark", "S..#E", "if (IsExit(cur))", FAULTING)],
  ["saved.traced-first", lesson("breadth-first", "standard", "S.E")],
  ["search-ended.again", lesson("random-maze", "standard", undefined, "open > 1", "open > 0")],
  ["ended.waiting", lesson(...COPY, "PrintMarks();", "getchar();")],
  ["ended.output", lesson(...COPY, "PrintMarks();", 'for (;;) printf("%999999d", 0);')],
])("an edit that leads to %s is told truly", async (key, project) => {
  const told = await toldOf(project, 14);
  expect(told.flatMap(({ claims }) => claims.map((claim) => claim.key))).toContain(key);
  expect(liesIn(told)).toEqual([]);
});

const PROGRAMS = new URL("../../../scene/programs/", import.meta.url);
const FILES = readdirSync(PROGRAMS, { recursive: true, encoding: "utf8" });
const USUAL_INPUT = "4 5\n0 0 1 0 0\n1 0 0 0 1\n0 0 1 0 0\n0 1 1 1 0\n";

/** Figures add nothing to the narration, so three programs of the course stand for them all. */
const isTold = (name: string) =>
  !/^(figures|course)\b/.test(name) || /^course.(knapsack|hanoi|lcs)/.test(name);
const SOURCES = FILES.filter((name) => /\.(c|cpp)$/.test(name) && isTold(name)).sort();

test.each(SOURCES)("%s is told truly, also with a slip in it", async (name) => {
  const read = (file: string) => readFileSync(new URL(file, PROGRAMS), "utf8");
  const inputFile = name.replace(/\.\w+$/, ".in");
  const project = {
    files: [{ name: name.replace(/.*[/\\]/, ""), text: read(name) }],
    input: FILES.includes(inputFile) ? read(inputFile) : USUAL_INPUT,
  };
  const told = await toldOf(project, 5);
  expect(told.length).toBeGreaterThan(5);
  const mutants = Math.floor((MUTANTS + ((SOURCES.indexOf(name) + SEED) % 10)) / 10);
  expect([...liesIn(told), ...(await liesInMutants(project, mutants))]).toEqual([]);
});

test("a stack that realloc moves is told truly", async () => {
  const growing = `if (S->top - S->base == S->stacksize) {
    S->base = realloc(S->base, (S->stacksize + 1) * sizeof e);
    S->top = S->base + S->stacksize++;
  }
  *S->top++ = e;`;
  const text = readFileSync(new URL("base-and-top.c", PROGRAMS), "utf8")
    .replaceAll(/\b100\b/g, "2")
    .replace("*S->top++ = e;", growing);
  const told = await toldOf({ files: [{ name: "main.c", text }] }, 20);
  expect(told.flatMap(({ claims }) => claims.map(({ key }) => key))).toContain("gain.pushed");
  expect(liesIn(told)).toEqual([]);
});

describe("the oracle", () => {
  /** Another number, cell or name. */
  function spoil(text: string): string {
    if (/^(up|down|left|right)$/i.test(text)) return /^up$/i.test(text) ? "down" : "up";
    return /\d/.test(text)
      ? text.replace(/\d+/, (digits) => String(Number(digits) + 77))
      : `${text}x`;
  }

  /** Each sentence of a few lessons, with what it was told in. */
  let samples: { told: Told; claim: Claim }[] = [];
  const rejects = ({ told, claim }: (typeof samples)[0], wrong: Claim) =>
    judge(
      told,
      told.claims.map((each) => (each === claim ? wrong : each)),
    ).includes(wrong);

  beforeAll(async () => {
    const projects = [
      lesson("shortest-route", "copy", "shorter-later"),
      lesson("shortest-route", "alias", "loop"),
      lesson("any-route", "mark", "loop"),
      lesson("breadth-first", "standard", "loop"),
      lesson("random-maze"),
    ];
    const told = [];
    for (const project of projects) told.push(...(await toldOf(project, 30)));
    samples = told.flatMap((each) => each.claims.map((claim) => ({ told: each, claim })));
  }, 60_000);

  test("rejects a wrong number, cell or name in any gap of any sentence", () => {
    const [tried, caught] = [new Set<string>(), new Set<string>()];
    for (const sample of samples) {
      const { key, gaps } = sample.claim;
      for (const gap of Object.keys(gaps).filter((name) => name !== "verdict")) {
        if (caught.has(`${key} ${gap}`)) continue;
        tried.add(`${key} ${gap}`);
        const wrong = { ...sample.claim, gaps: { ...gaps, [gap]: spoil(gaps[gap]) } };
        if (rejects(sample, wrong)) caught.add(`${key} ${gap}`);
      }
    }
    expect(tried.size).toBeGreaterThan(70);
    expect([...tried].filter((each) => !caught.has(each))).toEqual([]);
  });

  test.each([
    ["tested.wall", "tested.visited"],
    ["tested.visited", "tested.unvisited"],
    ["tested.unvisited", "tested.not-entered"],
    ["tested.longer", "tested.shorter"],
    ["tested.kept", "tested.opened"],
    ["gain.new", "gain.tie"],
    ["gain.call", "gain.cycle"],
    ["saved.copy", "saved.alias"],
    ["saved.alias", "saved.copy"],
    ["loss.resumes-next", "loss.first-call"],
    ["aside.exit-shorter", "aside.exit-longer"],
    ["decided.true", "decided.false"],
  ] as const)("rejects every %s that is told as %s", (key, wrongKey) => {
    const some = samples.filter(({ claim }) => claim.key === key);
    expect(some.length).toBeGreaterThan(0);
    expect(some.filter((each) => !rejects(each, { ...each.claim, key: wrongKey }))).toHaveLength(0);
  });

  test("rejects a change from what another call left in memory", () => {
    const declared = samples.filter(({ claim }) => claim.key === "wrote.first");
    const leftovers = declared.flatMap((sample) => {
      const memory = sample.told.witness.at(sample.told.view.step - 1);
      const before = sample.claim.gaps.name === "count" && memory.number("count");
      const gaps = { ...sample.claim.gaps, before: String(before) };
      return typeof before === "number"
        ? rejects(sample, { ...sample.claim, key: "wrote", gaps })
        : [];
    });
    expect(new Set(leftovers)).toEqual(new Set([true]));
  });

  test("rejects a copy by a save that returns at once", async () => {
    const told = await toldOf(lesson("shortest-route", "copy", "shorter-later", ...RETURNING), 1);
    const [idle] = told.filter(({ claims }) => claims[0].key === "saved.unchanged");
    const [{ claims }] = told.filter((each) => each.claims[0].key === "saved.copy");
    expect(judge(idle, claims)).toHaveLength(1);
  });
});
