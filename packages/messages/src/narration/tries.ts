import { sameCell, type Cell } from "@mazestep/core";
import type { Gain, Heading, Loss, PassedExit, Saved, Scene, Tested } from "@mazestep/scene";
import { countOf, unpack } from "@mazestep/scene/plain";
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

const isExit = (scene: Scene, cell: Cell | null): boolean =>
  scene.exits.some((exit) => cell && sameCell(exit, cell));

/** The user's own program, of which less is known than of a lesson: it may mark late, or not at all. */
const isOwn = ({ terrain }: Scene): boolean => terrain !== null;

function passedExit(say: Say, passed: PassedExit | null): Sentence[] {
  return passed
    ? [say("aside.passed-exit", { exit: passed.exit, ...nameHeading(say, passed.heading) })]
    : [];
}

function searchingOn(say: Say, scene: Scene, from: Cell | null): Sentence[] {
  if (!isExit(scene, from)) return [];
  if (scene.rule === "rising-marks") return [say("aside.after-exit")];
  return scene.rule === "visit-once" && !isOwn(scene) ? [say("aside.after-any-exit")] : [];
}

/** Where the program's answer is not the one that its rule would give, only the answer is told. */
function reasonFor({ cell, mark, fromMark, ground, isAccepted }: Tested, scene: Scene): Key {
  const unless = (wouldAccept: boolean, key: Key): Key =>
    wouldAccept === isAccepted ? key : isAccepted ? "tested.accepted" : "tested.refused";
  if (ground === "outside" || mark === null) return unless(false, "tested.outside");
  if (ground === "wall") return unless(false, "tested.wall");
  if (scene.rule === "wavefront" && ground === "open") return unless(true, "tested.unreached");
  if (scene.rule === "wavefront" && !isOwn(scene)) return unless(false, "tested.reached");
  if (ground === "open") {
    const isOnRoute = unpack(scene.frontier.cells.slice(-2000)).some((each) =>
      sameCell(each, cell),
    );
    return unless(true, isOnRoute ? "tested.unmarked" : "tested.unvisited");
  }
  if (scene.rule !== "rising-marks" || fromMark === null) return unless(false, "tested.visited");
  if (mark === fromMark + 1) return isAccepted ? "tested.tie" : "tested.tie-refused";
  return mark > fromMark ? unless(true, "tested.shorter") : unless(false, "tested.longer");
}

export function tellTested(say: Say, story: Tested, scene: Scene): Sentence[] {
  const { cell, from } = story;
  if (scene.rule === "carve")
    return [
      say(story.isAccepted ? "tested.opened" : "tested.kept", {
        cell,
        count: story.openNeighbours,
      }),
    ];
  const main = say(reasonFor(story, scene), {
    ...nameHeading(say, from && [cell[0] - from[0], cell[1] - from[1]]),
    cell,
    mark: strong(story.mark ?? ""),
    offer: strong((story.fromMark ?? 0) + 1),
    function: code(story.function),
  });
  return [main, ...passedExit(say, story.passed), ...searchingOn(say, scene, from)];
}

function gainKey({ from, mark, previousMark }: Gain, scene: Scene): Key {
  switch (scene.rule) {
    case "carve":
      return from ? "gain.candidate" : "gain.first-candidate";
    case "wavefront":
      return isOwn(scene) ? "gain.listed" : "gain.queued";
    case "worklist":
      return "gain.listed";
    case "explicit-stack":
      return isOwn(scene) ? "gain.stacked" : "gain.pushed";
    case "visit-once":
      if (isOwn(scene) && scene.frontier.list && scene.cycle.length === 0) return "gain.stacked";
      return scene.cycle.length > 0 ? "gain.cycle" : "gain.call";
    case "rising-marks":
      if (isOwn(scene) && (mark === scene.open || !scene.frontier.list))
        return scene.frontier.list ? "gain.stacked" : "gain.call";
      if (!from) return "gain.entry";
      if (previousMark !== null && mark !== null && mark <= previousMark)
        return mark === previousMark ? "gain.tie" : "gain.lowered";
      return mark === scene.grid[from[0] * scene.cols + from[1]] + 1 ? "gain.new" : "gain.marked";
  }
}

export function tellGain(say: Say, story: Gain, scene: Scene): Sentence[] {
  const { cell, harm } = story;
  const fillers = {
    cell,
    from: story.from ?? cell,
    mark: strong(story.mark ?? ""),
    previous: strong(story.previousMark ?? ""),
  };
  const key = gainKey(story, scene);
  const asides = [...arrival(say, story, scene), ...passedExit(say, story.passed)];
  if (!harm) return [say(key, fillers), ...asides];
  if (harm.kind === "stranded") return [say("gain.stranded", { cell, realloc: code("realloc") })];
  const { variable, items } = scene.answer.list ?? {};
  const overwrite = say(isExit(scene, harm.was) ? "gain.overwrote-exit" : "gain.overwrote", {
    cell,
    slot: strong(`${variable}.${items}[${harm.slot}]`),
    was: harm.was,
    block: harm.block,
  });
  return [
    overwrite,
    ...(key === "gain.tie" ? [say("aside.tie", fillers)] : []),
    ...(key === "gain.lowered" ? [say("aside.lowered", fillers)] : []),
    ...arrival(say, story, scene),
  ];
}

function arrival(say: Say, story: Gain, scene: Scene): Sentence[] {
  if (!story.isExit || scene.rule === "carve") return [];
  if (scene.rule !== "rising-marks" || !scene.answer.list) return [say("aside.exit")];
  const saved = countOf(scene.answer.cells);
  const key =
    saved === 0
      ? "aside.exit-first"
      : story.length < saved
        ? "aside.exit-shorter"
        : "aside.exit-longer";
  return [say(key, { count: story.length, saved })];
}

export function tellLoss(say: Say, story: Loss, scene: Scene): Sentence[] {
  const { cell, resumes } = story;
  if (scene.rule === "carve") return [say("loss.picked", { cell })];
  if (scene.rule === "wavefront" || scene.rule === "worklist") {
    return [
      say(scene.rule === "worklist" || isOwn(scene) ? "loss.unlisted" : "loss.taken", {
        cell,
        mark: strong(story.mark ?? ""),
      }),
      ...(isExit(scene, cell) ? [say("aside.exit")] : []),
    ];
  }
  // It may be popped to be turned, to be printed, or because the call has found what it wanted.
  if (isOwn(scene) && (!story.isDeadEnd || story.willBePutBack || isExit(scene, cell)))
    return [say(scene.frontier.list ? "loss.unlisted" : "loss.returned", { cell })];
  const why = say(story.isDeadEnd && !isExit(scene, cell) ? "loss.dead-end" : "loss.done", {
    cell,
  });
  if (scene.rule === "explicit-stack")
    return [why, resumes ? say("loss.abandoned", { caller: resumes.cell }) : say("loss.emptied")];
  const then = resumes
    ? say(resumes.next ? "loss.resumes" : "loss.resumes-last", {
        caller: resumes.cell,
        ...nameHeading(say, resumes.next),
      })
    : say("loss.first-call");
  return [
    why,
    ...(scene.frontier.list ? [say("loss.popped")] : []),
    then,
    ...searchingOn(say, scene, cell),
  ];
}

export function tellSaved(say: Say, story: Saved, scene: Scene): Sentence[] {
  const { length: count, block, last, freedBy } = story;
  if (scene.rule === "wavefront" && last && !isOwn(scene)) {
    return [
      say(count === 1 ? "saved.traced-first" : "saved.traced", {
        cell: last,
        mark: strong(story.lastMark ?? ""),
      }),
    ];
  }
  if (block === null || (isOwn(scene) && count < 2)) return [say("saved.plain", { count })];
  const main = say(scene.answer.isJoined ? "saved.alias" : "saved.copy", { count, block });
  return [
    main,
    ...(freedBy
      ? [say("aside.freed-own", { release: code(`${freedBy.by}(${freedBy.pointer})`) })]
      : []),
  ];
}
