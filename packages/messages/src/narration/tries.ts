import type { Gain, Heading, Loss, MazeScene, PassedExit, Saved, Tested } from "@mazestep/scene";
import { countOf } from "@mazestep/scene/maze";
import { asText, code, strong, type Phrasebook, type Sentence } from "../sentence";
import type { narration } from "./en";

export type Key = keyof typeof narration;

/** Already knows the fillers `frontier` and `answer`. */
export type Say = Phrasebook<Key>;

const HEADINGS: Readonly<Record<string, readonly [Key, Key]>> = {
  "-1,0": ["Up", "up"],
  "1,0": ["Down", "down"],
  "0,-1": ["Left", "left"],
  "0,1": ["Right", "right"],
};

function nameHeading(say: Say, heading: Heading | null): { Heading: string; heading: string } {
  const [first, within] = HEADINGS[String(heading)] ?? ["Other", "other"];
  return { Heading: asText(say(first)), heading: asText(say(within)) };
}

function passedExit(say: Say, passed: PassedExit | null): Sentence[] {
  return passed
    ? [say("aside.passed-exit", { exit: passed.exit, ...nameHeading(say, passed.heading) })]
    : [];
}

export function tellTested(say: Say, story: Tested): Sentence[] {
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

export function tellGain(say: Say, story: Gain, scene: MazeScene): Sentence[] {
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
  const { slot, was, wasExit, block } = harm;
  const key = wasExit ? "gain.overwrote-exit" : "gain.overwrote";
  return [
    say(key, { cell, slot: strong(slot), was, block }),
    ...(reason === "tie" || reason === "lowered" ? [say(`aside.${reason}`, fillers)] : []),
    ...arrival,
  ];
}

export function tellLoss(say: Say, story: Loss, scene: MazeScene): Sentence[] {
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

export function tellSaved(say: Say, story: Saved): Sentence[] {
  const { reason, length, block, last, lastMark, freedBy } = story;
  const main = say(`saved.${reason}`, {
    count: length,
    block: block ?? "",
    cell: last ?? "",
    mark: strong(lastMark ?? ""),
  });
  const release = freedBy && code(`${freedBy.by}(${freedBy.pointer})`);
  return [main, ...(release ? [say("aside.freed-own", { release })] : [])];
}
