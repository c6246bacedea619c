import { formatCell } from "@mazestep/core";
import type { EndStory, LineStory, RuntimeFinding, Site, StopStory } from "@mazestep/debugger";
import type { Lucky, MazeScene } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import { code, strong, type Part, type Sentence } from "../sentence";
import { tellGain, tellLoss, tellSaved, tellTested, type Say } from "./tries";

/** What a story is told against. */
export interface Setting {
  readonly scene: MazeScene | null;
  /** The run is a variant with a bug, so a right answer needs explaining. */
  readonly isBug?: boolean;
}

interface Teller {
  readonly say: Say;
  finding(finding: RuntimeFinding): Sentence;
  verdict(scene: MazeScene): string;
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
      return [
        say("search-ended", { verdict: teller.verdict(scene) }),
        ...luck(say, story.luck, isBug),
      ];
    case "joined":
      return [say("joined", { block: story.block })];
    case "finished":
      if (!scene) return [];
      return [
        say("ended.verdict", { verdict: teller.verdict(scene) }),
        ...luck(say, story.luck, isBug),
      ];
    case "went-round": {
      const cells = strong(story.cells.map(formatCell).join(" → "));
      const key = story.isUnmarked ? "aside.cycle-unmarked" : "aside.cycle";
      return [teller.finding(story.fault), say(key, { cells })];
    }
    case "stopped":
      return tellStop(say, story);
    case "ended":
      return tellEnd({ ...teller, say }, story);
    default:
      return [tellLine({ ...teller, say }, story)];
  }
}

function luck(say: Say, lucky: Lucky | null, isBug: boolean = false): Sentence[] {
  if (!lucky || (lucky.reason === "never-saved" && !isBug)) return [];
  return [say(`luck.${lucky.reason}`, { changed: lucky.changed, saved: lucky.saved })];
}

function tellEnd({ say, finding }: Teller, { ending, fault, steps }: EndStory): Sentence[] {
  if (fault) return [finding(fault)];
  if (ending.status === "waiting") return [say("ended.waiting")];
  if (ending.status === "limit")
    return [say(`ended.${ending.of}`, { steps: steps.toLocaleString("en") })];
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
