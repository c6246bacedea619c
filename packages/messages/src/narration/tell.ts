import type { EndStory, StopStory } from "@mazestep/debugger";
import type { Scene } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import { code, strong, type Sentence } from "../sentence";
import { tellLine } from "./lines";
import { tellMaze } from "./maze";
import type { Say, Teller } from "./teller";

/** What a story is told against. */
export interface Setting {
  readonly scene: Scene | null;
  /** The run is a variant with a bug, so a right answer needs explaining. */
  readonly isBug?: boolean;
}

/** The sentence for a step, and any asides after it. */
export function tellStory(teller: Teller, story: Story, { scene, isBug }: Setting): Sentence[] {
  const { say } = teller;
  switch (story.kind) {
    case "stopped":
      return tellStop(say, story);
    case "ended":
      return tellEnd(teller, story);
    case "began":
    case "entered":
    case "returned":
    case "resumed":
    case "calling":
    case "wrote":
    case "decided":
    case "answered":
    case "freed":
    case "exception":
    case "printed":
    case "called-library":
    case "ran":
      return tellLine(teller, story);
    // Any other story is a picture's.
    default:
      return scene?.kind === "maze" ? tellMaze(teller, story, scene, isBug) : [];
  }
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
