import { sameCell } from "@mazestep/core";
import { finish, isEvent, latest } from "@mazestep/recorder";
import { cellAt, countOf, sameCells, type Cells } from "../model/cells";
import { sceneAt, type Scene } from "../scene/scene";
import type { Asker, Contents, Facts, Span } from "./question";

type Cause = Extract<Facts, { kind: "saved" }>["after"];

/** What the class might expect, each with the cells that would make it true. Null is a freed block. */
function guesses(cause: Cause, held: Cells, frontier: Cells): [Contents, Cells | null][] {
  const slot = countOf(frontier) - 1;
  const [was, now] = [cellAt(held, slot), cellAt(frontier, slot)];
  const all: [Contents, Cells | null][] = [
    [{ kind: "empty" }, held.subarray(0, 0)],
    [{ kind: "unchanged", length: countOf(held) }, held],
    [{ kind: "frontier", length: countOf(frontier) }, frontier],
  ];
  if (cause === "save" && now) all.push([{ kind: "only", cell: now }, Int32Array.from(now)]);
  if (cause === "push" && was && now && !sameCell(was, now)) {
    const overwritten = held.slice();
    overwritten.set(now, 2 * slot);
    all.push([{ kind: "overwritten", was, now }, overwritten]);
  }
  if (cause === "push") all.splice(0, 1, [{ kind: "freed" }, null]);
  // Two ways of saying one thing would both be right.
  return all.filter(([, cells], i) => all.findIndex(([, other]) => isSame(cells, other)) === i);
}

function isSame(a: Cells | null, b: Cells | null): boolean {
  return a && b ? sameCells(a, b) : a === b;
}

function ask(
  cause: Cause,
  [askAt, answerAt]: [number, number],
  [before, after]: [Scene, Scene],
  isTelling: boolean,
): ReturnType<Asker> {
  const cell = cellAt((cause === "pop" ? before : after).frontier.cells, -1);
  const all = guesses(cause, before.answer.cells, after.frontier.cells);
  const { isDangling, isJoined, cells } = after.answer;
  const right = all.find(([, guess]) => isSame(guess, isDangling ? null : cells));
  if (!right || !cell || before.answer.isDangling) return [];
  const facts = { kind: "saved", after: cause, cell, isJoined } as const;
  const choices = all.map(([contents]) => contents);
  return [{ askAt, answerAt, facts, choices, answer: right[0], isTelling }];
}

/** Whether the frontier has done nothing but shrink since the save. */
function isUnwinding({ search, before }: Span): boolean {
  const save = latest(search.saves, before.step);
  const movesUpTo = (step: number): number => finish(search.moves.upTo(step)).count;
  const lost = (save?.value ?? 0) - countOf(before.scene.frontier.cells);
  return save !== null && movesUpTo(before.step) - movesUpTo(save.step) === lost;
}

/**
 * "What does the saved route hold now?" It is telling at a save, and at the first pop and the first
 * push after it. Those moments come with and without the bug, so the question gives nothing away.
 */
export const askSaved: Asker = (span) => {
  const { search, before, after, tries, brink } = span;
  if (!before.scene.answer.list || before.scene.rule === "wavefront") return [];
  const save = tries.find((step) => isEvent(search.saves, step));
  const saved = save === undefined ? before.scene : sceneAt(search, save);
  const questions =
    save === undefined ? [] : ask("save", [before.step, save], [before.scene, saved], true);
  if (countOf(saved.answer.cells) === 0) return questions;
  const isPush = after.story?.kind === "gain";
  const isTelling = isPush
    ? isUnwinding(span) || after.scene.answer.isDangling
    : save !== undefined;
  const cause = isPush ? "push" : "pop";
  return [...questions, ...ask(cause, [brink, after.step], [saved, after.scene], isTelling)];
};
