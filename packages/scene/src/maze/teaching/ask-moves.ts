// Questions about the next move. A question is "telling" if it is worth stopping the class for.
import { sameCell, type Cell } from "@mazestep/core";
import { cellAt, countOf, distinct, neighboursOf } from "../model/cells";
import { Ground } from "../model/ground";
import { sceneAt } from "../scene/scene";
import { groundAt, markIn } from "../scene/tiles";
import { headingOf } from "../search/directions";
import type { Gain } from "../story/story";
import { tryStory } from "../story/tries";
import type { Asker, Guess, Refusal, Span } from "./question";

const MARK_CHOICES = 4;

/** The reasons for a gain in which the program writes a mark in the cell. */
const MARKING: readonly Gain["reason"][] = ["new", "marked", "lowered", "tie", "queued"];

/** The choices are sorted by row and column, so their order does not give the answer away. */
function cellChoices(
  answer: Cell,
  others: readonly (Cell | null)[],
): { choices: Guess[]; answer: Guess } {
  const cells = [answer, ...others].filter((cell) => cell !== null);
  return {
    answer: { kind: "cell", cell: answer },
    choices: distinct(cells)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1])
      .map((cell) => ({ kind: "cell", cell })),
  };
}

/** The neighbours that the test function refused between the two moves, each with the reason. */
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

/** "Which cell comes next?" It is telling at a fork, and at a dead end that has two ways into it. */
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
  // The refusals explain the move only if the program has a test function and does what it says.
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

/** "Which cell does the queue give up next?" */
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

/** "Is this wall opened or kept?" A generator picks the wall at random, so nobody can say which. */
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

/**
 * "Which mark does this cell get?" It is telling for the first cell after the entry, for every
 * fourth ring of a wavefront, for a tie, and for the first of a run of marks that are lowered.
 */
export const askMark: Asker = ({ before, after: { step, scene, story }, brink }) => {
  if (story?.kind !== "gain") return [];
  const { cell, mark, previousMark, from } = story;
  const fromMark = from && markIn(scene, from);
  if (mark === null || !from || fromMark === null) return [];
  // Do not ask if the mark is only a "visited" flag, or if the program writes it after the move.
  if (!MARKING.includes(story.reason)) return [];
  // The right mark's place among the choices depends on the cell, so the class cannot learn it.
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

/** "Which cell does the search go back to?" It is telling at a dead end. */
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
