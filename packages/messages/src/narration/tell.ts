import { formatCell, sameCell } from "@mazestep/core";
import type {
  EndStory,
  LineStory,
  RuntimeFinding,
  Scene,
  Site,
  StopStory,
  Story,
} from "@mazestep/scene";
import { unpack } from "@mazestep/scene/plain";
import { code, strong, type Part, type Sentence } from "../sentence";
import { tellGain, tellLoss, tellSaved, tellTested, type Say } from "./tries";

/** What a story is told against. */
export interface Setting {
  readonly scene: Scene | null;
  /** The run is a variant with a bug, so a right answer needs explaining. */
  readonly isBug?: boolean;
}

interface Teller {
  readonly say: Say;
  finding(finding: RuntimeFinding): Sentence;
  verdict(scene: Scene): string;
  link(at: Site): Part;
}

/** The sentence for a step, and any asides after it. */
export function tellStory(teller: Teller, story: Story, { scene, isBug }: Setting): Sentence[] {
  const say: Say = (key, fillers) =>
    teller.say(key, {
      frontier: strong(scene?.frontier.list?.variable ?? ""),
      answer: strong(scene?.answer.list?.variable ?? ""),
      ...fillers,
    });
  switch (story.kind) {
    case "opening": {
      const key = !story.entry ? "opening.plain" : story.isRecursive ? "opening" : "opening.loop";
      return [say(key, { function: code(story.function), cell: story.entry ?? "" })];
    }
    case "tested":
      return tellTested(say, story);
    case "gain":
      return scene ? tellGain(say, story, scene) : [];
    case "loss":
      return scene ? tellLoss(say, story, scene) : [];
    case "saved":
      return tellSaved(say, story);
    case "search-ended":
      if (!scene) return [];
      if (story.startsAgain) return [say("search-ended.again")];
      return [say("search-ended", { verdict: teller.verdict(scene) }), ...luck(say, scene, isBug)];
    case "stopped":
      return tellStop(say, story);
    case "ended":
      return tellEnd({ ...teller, say }, story, { scene, isBug });
    default:
      return [tellLine({ ...teller, say }, story)];
  }
}

function luck(say: Say, scene: Scene, isBug: boolean = false): Sentence[] {
  const { verdict, buffers, answer } = scene;
  if (verdict.kind === "shortest" && verdict.luck) {
    const [now, saved] = [unpack(answer.cells), unpack(answer.saved ?? answer.cells)];
    const changed = saved.filter((cell, i) => !now[i] || !sameCell(cell, now[i])).length;
    return [say(`luck.${verdict.luck}`, { changed, saved: saved.length })];
  }
  return verdict.kind === "no-route" && isBug && buffers ? [say("luck.never-saved")] : [];
}

function tellEnd(
  { say, finding, verdict }: Teller,
  { ending, fault, steps, cycle }: EndStory,
  { scene, isBug }: Setting,
): Sentence[] {
  if (fault) {
    if (!cycle) return [finding(fault)];
    const cells = strong(cycle.cells.map(formatCell).join(" → "));
    const key = cycle.isUnmarked ? "aside.cycle-unmarked" : "aside.cycle";
    return [finding(fault), say(key, { cells })];
  }
  if (ending.status === "waiting") return [say("ended.waiting")];
  if (ending.status === "limit")
    return [say(`ended.${ending.of}`, { steps: steps.toLocaleString("en") })];
  if (scene?.hasEnded)
    return [say("ended.verdict", { verdict: verdict(scene) }), ...luck(say, scene, isBug)];
  return [say("ended.exited", { code: ending.status === "exited" ? ending.exitCode : "" })];
}

function tellStop(say: Say, { at, before, text, returned }: StopStory): Sentence[] {
  const next = say(`stopped.${before}`, { line: at.line, code: code(text) });
  if (!returned) return [next];
  const key = returned.value === null ? "stopped.returned" : "stopped.returned.value";
  return [
    say(key, { function: code(returned.function), value: strong(returned.value ?? "") }),
    next,
  ];
}

function tellLine({ say, link }: Teller, story: LineStory): Sentence {
  switch (story.kind) {
    case "entered":
      return say("entered", { call: code(story.call), depth: story.depth });
    case "returned":
      return say(story.value === null ? "returned" : "returned.value", {
        function: code(story.function),
        value: strong(story.value ?? ""),
        caller: code(story.caller),
        line: link(story.resumes),
      });
    case "resumed":
      return say("resumed", { function: code(story.function), callee: code(story.callee) });
    case "calling":
      return say("calling", { callee: code(story.callee) });
    case "wrote": {
      const { name, before, after } = story.change;
      const key = before === null || before === after ? "wrote.first" : "wrote";
      return say(key, { name: code(name), before: strong(before ?? ""), after: strong(after) });
    }
    case "joined":
      return say("joined", { block: story.block });
    case "decided":
      return say(`${story.isWritten ? "decided" : "compared"}.${story.result}`, {
        expression: code(story.expression),
        values: strong(story.values),
      });
    case "printed":
      return say("printed", { text: code(story.text) });
    case "called-library":
      return say("called-library", { function: code(story.function) });
    case "ran":
      return say("ran", { line: story.at.line });
  }
}
