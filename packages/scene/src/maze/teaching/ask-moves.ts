import { sameCell, type Cell } from "@mazestep/core";
import { cellAt, countOf, neighboursOf } from "../model/cells";
import { Ground } from "../model/ground";
import { sceneAt } from "../scene/scene";
import { groundAt, markIn } from "../scene/tiles";
import { headingOf } from "../search/directions";
import type { Gain } from "../story/story";
import { tryStory } from "../story/tries";
import type { Asker, Guess, Refusal, Span } from "./question";

const MARK_CHOICES = 4;

/** The gains that give their cell a mark. */
const MARKING: readonly Gain["reason"][] = ["new", "marked", "lowered", "tie", "queued"];

/** In reading order, each once. */
function cellChoices(
  answer: Cell,
  others: readonly (Cell | null)[],
): { choices: Guess[]; answer: Guess } {
  const cells = [answer, ...others].filter((cell) => cell !== null);
  return {
    answer: { kind: "cell", cell: answer },
    choices: [...new Map(cells.map((cell) => [String(cell), cell])).values()]
      .sort((a, b) => a[0] - b[0] || a[1] - b[1])
      .map((cell) => ({ kind: "cell", cell })),
  };
}

function refusalsIn({ search, before: { scene }, tries }: Span, from: Cell): Refusal[] {
  return tries.flatMap((step) => {
    const test = search.testAt(step);
    if (!test || test.isAccepted) return [];
    const mark = markIn(scene, test.cell);
    const reason =
      mark === null ? "outside" : groundAt(scene, test.cell) === Ground.wall ? "wall" : "refused";
    return [{ heading: headingOf(from, test.cell), reason, mark }];
  });
}

/** Telling at a fork, and where the search turns back although a way is open. */
const askNeighbour: Asker = (span) => {
  const { search, before, after, tries } = span;
  const { scene } = before;
  const { story } = after;
  const from = cellAt(scene.frontier.cells, -1);
  const to = cellAt(after.scene.frontier.cells, -1);
  if (!from || !to || !story) return [];
  const open = neighboursOf(from).filter(
    (cell) => (groundAt(scene, cell) ?? Ground.wall) !== Ground.wall,
  );
  const heading = story.kind === "gain" ? headingOf(from, to) : null;
  // Only the calls of a test function show every way that was tried, and the search may ignore them.
  const accepted = tries
    .flatMap((step) => search.testAt(step) ?? [])
    .filter((each) => each.isAccepted);
  const isExplained =
    search.bound.test !== null &&
    (story.kind === "gain"
      ? accepted.length === 1 && sameCell(accepted[0].cell, to)
      : accepted.length === 0 && story.kind === "loss" && story.sequel !== null);
  const refusals = isExplained ? refusalsIn(span, from) : null;
  return [
    {
      askAt: before.step,
      answerAt: after.step,
      facts: { kind: "next", from, heading, refusals },
      ...cellChoices(to, open),
      isTelling:
        open.length > 2 ||
        (story.kind === "loss" && story.reason === "dead-end" && open.length > 1),
    },
  ];
};

const askTaken: Asker = ({ before, after: { step, story }, brink }) => {
  if (story?.kind !== "loss") return [];
  const { cells } = before.scene.frontier;
  return [
    {
      askAt: brink,
      answerAt: step,
      facts: { kind: "taken" },
      ...cellChoices(story.cell, [cellAt(cells, 1), cellAt(cells, -2), cellAt(cells, -1)]),
      isTelling: true,
    },
  ];
};

/** Which wall is picked is chance, so a generator is asked what becomes of it. */
const askOpens: Asker = ({ search, before, tries: [step] }) => {
  const story = step === undefined ? null : tryStory(search, step, sceneAt(search, step));
  if (story?.kind !== "tested") return [];
  const { cell, openNeighbours, reason } = story;
  if (reason !== "opened" && reason !== "kept") return [];
  return [
    {
      askAt: before.step,
      answerAt: step,
      facts: { kind: "opens", cell, openNeighbours },
      choices: [{ kind: "opened" }, { kind: "kept" }],
      answer: { kind: reason },
      isTelling: true,
    },
  ];
};

export const askNext: Asker = (span) => {
  const { rule } = span.before.scene;
  return (rule === "carve" ? askOpens : rule === "wavefront" ? askTaken : askNeighbour)(span);
};

/** Telling for the first neighbour, for a tie, and where marks begin to be lowered. */
export const askMark: Asker = ({ before, after: { step, scene, story }, brink }) => {
  if (story?.kind !== "gain") return [];
  const { cell, mark, previousMark, from } = story;
  const fromMark = from && markIn(scene, from);
  if (mark === null || !from || fromMark === null) return [];
  // A mark may be a mere flag, or be written only after the move.
  if (!MARKING.includes(story.reason)) return [];
  // The right one takes each place in turn.
  const least = Math.max(0, mark - ((cell[0] + 2 * cell[1]) % MARK_CHOICES));
  const marks = [
    ...Array.from({ length: MARK_CHOICES }, (_, i) => least + i),
    previousMark ?? mark,
  ];
  const wasLowering = before.story?.kind === "gain" && before.story.previousMark !== null;
  return [
    {
      askAt: brink,
      answerAt: step,
      facts: { kind: "mark", cell, from, fromMark, previousMark },
      choices: [...new Set(marks)].sort((a, b) => a - b).map((mark) => ({ kind: "mark", mark })),
      answer: { kind: "mark", mark },
      isTelling:
        previousMark === null
          ? scene.counts.entered === 2 || (scene.rule === "wavefront" && mark % 4 === 0)
          : previousMark === mark || !wasLowering,
    },
  ];
};

/** Telling at a dead end. */
export const askReturn: Asker = ({ search, before, after: { step, story }, brink }) => {
  if (story?.kind !== "loss" || !story.resumes) return [];
  const { cells } = before.scene.frontier;
  const { isRecursive } = search.bound;
  const earlier = [0, countOf(cells) >> 1, -3].map((index) => cellAt(cells, index));
  return [
    {
      askAt: brink,
      answerAt: step,
      facts: { kind: "return", cell: story.cell, isRecursive, next: story.resumes.next },
      ...cellChoices(story.resumes.cell, earlier),
      isTelling: story.reason === "dead-end",
    },
  ];
};
