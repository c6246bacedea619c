import { formatCell } from "@mazestep/core";
import type { Gain, Heading, Loss, Lucky, MazeScene, MazeStory } from "@mazestep/scene";
import type { PassedExit, Saved, Tested } from "@mazestep/scene";
import { countOf } from "@mazestep/scene/maze";
import { asText, code, strong, type Sentence } from "../sentence";
import type { Say, Teller } from "./teller";
import { headingKey, listNames } from "../maze-names";

/** A direction has another word where it begins a sentence. */
const AS_SUBJECT = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  other: "Other",
} as const;

export function tellMaze(
  teller: Teller,
  story: MazeStory,
  scene: MazeScene,
  isBug: boolean = false,
): Sentence[] {
  const say: Say = (key, fillers) => teller.say(key, { ...listNames(scene), ...fillers });
  const verdict = (): string => teller.verdict(scene.verdict, scene.answer.list?.variable);
  switch (story.kind) {
    case "opening": {
      const key = !story.entry ? "opening.plain" : story.isRecursive ? "opening" : "opening.loop";
      return [say(key, { function: code(story.function), cell: story.entry ?? "" })];
    }
    case "tested":
      return tellTested(say, story);
    case "gain":
      return tellGain(say, story, scene);
    case "loss":
      return tellLoss(say, story, scene);
    case "saved":
      return tellSaved(say, story);
    case "search-ended":
      if (story.startsAgain) return [say("search-ended.again")];
      return [say("search-ended", { verdict: verdict() }), ...luck(say, story.luck, isBug)];
    case "joined":
      return [say("joined")];
    case "finished":
      return [say("ended.verdict", { verdict: verdict() }), ...luck(say, story.luck, isBug)];
    case "went-round": {
      const cells = strong(story.cells.map(formatCell).join(" → "));
      const key = story.isUnmarked ? "aside.cycle-unmarked" : "aside.cycle";
      return [teller.finding(story.fault), say(key, { cells })];
    }
  }
}

function luck(say: Say, lucky: Lucky | null, isBug: boolean): Sentence[] {
  if (!lucky || (lucky.reason === "never-saved" && !isBug)) return [];
  return [say(`luck.${lucky.reason}`, { changed: lucky.changed, saved: lucky.saved })];
}

function nameHeading(say: Say, heading: Heading | null): { Heading: string; heading: string } {
  const key = headingKey(heading);
  return { Heading: asText(say(AS_SUBJECT[key])), heading: asText(say(key)) };
}

function passedExit(say: Say, passed: PassedExit | null): Sentence[] {
  return passed
    ? [say("aside.passed-exit", { exit: passed.exit, ...nameHeading(say, passed.heading) })]
    : [];
}

function tellTested(say: Say, story: Tested): Sentence[] {
  const { cell, from, goesOn } = story;
  const main = say(`tested.${story.reason}`, {
    ...nameHeading(say, from && [cell[0] - from[0], cell[1] - from[1]]),
    cell,
    count: story.openNeighbours,
    mark: strong(story.mark ?? ""),
    offer: strong(story.offer ?? ""),
    function: code(story.function ?? ""),
  });
  return [main, ...passedExit(say, story.passed), ...(goesOn ? [say(`aside.${goesOn}`)] : [])];
}

function tellGain(say: Say, story: Gain, scene: MazeScene): Sentence[] {
  const { cell, harm, reason } = story;
  const fillers = {
    cell,
    from: story.from ?? cell,
    mark: strong(story.mark ?? ""),
    previous: strong(story.previousMark ?? ""),
  };
  const lengths = { count: story.length, saved: countOf(scene.answer.cells) };
  const arrival = story.arrival ? [say(`aside.${story.arrival}`, lengths)] : [];
  if (!harm) return [say(`gain.${reason}`, fillers), ...arrival, ...passedExit(say, story.passed)];
  if (harm.kind === "stranded") return [say("gain.stranded", { cell, realloc: code("realloc") })];
  const { slot, was, wasExit } = harm;
  const key = wasExit ? "gain.overwrote-exit" : "gain.overwrote";
  return [say(key, { cell, slot: strong(slot), was }), ...arrival];
}

function tellLoss(say: Say, story: Loss, scene: MazeScene): Sentence[] {
  const { cell, reason, sequel, resumes, goesOn } = story;
  const main = say(`loss.${reason}`, { cell, mark: strong(story.mark ?? "") });
  if (reason !== "dead-end" && reason !== "done")
    return [main, ...(story.isExit ? [say("aside.exit")] : [])];
  const namesPop = scene.frontier.list && sequel !== "abandoned" && sequel !== "emptied";
  const fillers = { caller: resumes?.cell ?? cell, ...nameHeading(say, resumes?.next ?? null) };
  return [
    main,
    ...(namesPop ? [say("loss.popped")] : []),
    ...(sequel ? [say(`loss.${sequel}`, fillers)] : []),
    ...(goesOn ? [say(`aside.${goesOn}`)] : []),
  ];
}

function tellSaved(say: Say, story: Saved): Sentence[] {
  const { reason, length, last, lastMark, freedBy } = story;
  const main = say(`saved.${reason}`, {
    count: length,
    cell: last ?? "",
    mark: strong(lastMark ?? ""),
  });
  const release = freedBy && code(`${freedBy.by}(${freedBy.pointer})`);
  return [main, ...(release ? [say("aside.freed-own", { release })] : [])];
}
