import { setImmediate } from "node:timers/promises";
import { Gallery } from "@mazestep/scene/gallery";
import { Workbench } from "@mazestep/workbench";
import { medianWaits, percentile, startWaiting } from "./measure";
import { compiled, single } from "./programs";
import type { Row } from "./row";

/** About what the picture's pane holds at 1366×768. */
const WINDOWS: Readonly<Record<string, { rows: number; cols: number }>> = {
  array: { rows: 1, cols: 10 },
  table: { rows: 12, cols: 12 },
  list: { rows: 4, cols: 5 },
};

const PRESSES = 200;

/** Both sizes work on for as long, so that a seek replays as much in each. */
const array = (length: number): string => `int a[${length}];
int main(void) {
  for (int round = 0; round < ${1e6 / length}; round++)
    for (int i = 1; i < ${length}; i++)
      a[i] = (a[i - 1] + 7) % 100;
}`;

const table = (rows: number, cols: number): string => `int t[${rows}][${cols}];
int main(void) {
  for (int round = 0; round < ${1e6 / (rows * cols)}; round++)
    for (int i = 1; i < ${rows}; i++)
      for (int j = 1; j < ${cols}; j++)
        t[i][j] = (t[i - 1][j] + t[i][j - 1] + 1) % 100;
}`;

const list = (length: number): string => `#include <stdlib.h>
struct Node { int value; struct Node *next; };
int main(void) {
  struct Node *head = NULL;
  for (int i = 0; i < ${length}; i++) {
    struct Node *node = malloc(sizeof *node);
    node->value = i;
    node->next = head;
    head = node;
  }
  for (int round = 0; round < ${3e5 / length}; round++)
    for (struct Node *p = head; p; p = p->next)
      p->value++;
}`;

const SUBJECTS = [
  { kind: "array", what: "an array of a million", small: array(10), large: array(1e6) },
  { kind: "table", what: "a 1,000×1,000 table", small: table(2, 5), large: table(1000, 1000) },
  { kind: "list", what: "a list of 100,000 nodes", small: list(10), large: list(100_000) },
];

type Press = (direction: 1 | -1) => Promise<void>;

/** Step and Back, each with its view and its picture, from halfway through the run. */
async function pressIn(kind: string, source: string): Promise<Press> {
  const workbench = new Workbench(() => Promise.resolve());
  const shownRun = (): { steps: number; isWorking: boolean } => {
    const view = workbench.view();
    if (view.kind !== "runs") throw new Error("The program does not compile");
    return { steps: view.runs[0].steps, isWorking: view.isWorking };
  };
  workbench.open([single(source)]);
  while (shownRun().isWorking) await workbench.work();
  await workbench.go({ kind: "seek", run: 0, step: shownRun().steps >> 1 });

  let window = { row: 0, col: 0, ...WINDOWS[kind], isFollowing: true };
  return async (direction) => {
    await workbench.go({ kind: "step", direction });
    const scene = await workbench.figures.scene({ index: 0, kind, choices: [] }, window);
    if (!scene) throw new Error(`No ${kind} is proposed`);
    const shown = "scroll" in scene ? scene.scroll?.shown : undefined;
    window = { ...window, row: shown?.row ?? 0, col: shown?.col ?? 0 };
  };
}

const timed = (presses: readonly Press[], direction: 1 | -1): Promise<number[]> =>
  medianWaits(
    PRESSES,
    presses.map((press) => () => press(direction)),
  );

/** From opening a program to the end of its first step. The page asks for the pictures in between. */
async function firstStepIn(source: string, isProposing: boolean): Promise<number> {
  // As in the worker, a pause lets the next message in.
  const workbench = new Workbench(() => setImmediate());
  const waited = startWaiting();
  workbench.open([single(source)]);
  const proposing = isProposing ? workbench.figures.options() : null;
  await setImmediate();
  await workbench.go({ kind: "step", direction: 1 });
  const time = waited();
  await proposing;
  return time;
}

/** All of proposing, and its longest slice, which is the most that a key can wait for it. */
function proposingIn(source: string): [whole: number, longest: number] {
  const job = Gallery.of(compiled(single(source)));
  const slices: number[] = [];
  for (let isDone = false; !isDone;) {
    const waited = startWaiting();
    isDone = job.next().done ?? false;
    slices.push(waited());
  }
  return [slices.reduce((a, b) => a + b), Math.max(...slices)];
}

async function* proposing(): AsyncGenerator<Row> {
  const source = array(1e6);
  const [asked, unasked]: number[][] = [[], []];
  for (let round = 0; round < 7; round++) {
    asked.push(await firstStepIn(source, true));
    unasked.push(await firstStepIn(source, false));
  }
  const [withIt, without] = [percentile(0.5, asked), percentile(0.5, unasked)];
  yield { what: "the first step with an array of a million", figure: withIt, unit: "ms" };
  yield { what: "against no proposing", figure: withIt / without, unit: "×", atMost: 1.3 };
  const [whole, longest] = proposingIn(source);
  yield { what: "proposing for it", figure: whole, unit: "ms" };
  yield { what: "its longest slice", figure: longest, unit: "ms" };
}

export async function* pictures(): AsyncGenerator<Row> {
  yield* proposing();
  for (const { kind, what, small, large } of SUBJECTS) {
    // The first round only warms V8 up.
    await timed([await pressIn(kind, small)], 1);
    const presses = [await pressIn(kind, large), await pressIn(kind, small)];
    for (const direction of [1, -1] as const) {
      const [many, few] = await timed(presses, direction);
      yield { what: `${direction > 0 ? "Step" : "Back"} with ${what}`, figure: many, unit: "ms" };
      yield { what: "against ten elements", figure: many / few, unit: "×", atMost: 2 };
    }
  }
}
