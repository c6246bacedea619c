import type { EndStory, StopStory } from "@mazestep/debugger";
import type { Scene } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import { code, strong, type Sentence } from "../sentence";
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
  const { say, link } = teller;
  switch (story.kind) {
    case "stopped":
      return tellStop(say, story);
    case "ended":
      return tellEnd(teller, story);
    case "entered":
      return [say("entered", { call: code(story.call), depth: story.depth })];
    case "returned":
      return [
        say(story.value === null ? "returned" : "returned.value", {
          function: code(story.function),
          value: strong(story.value ?? ""),
          caller: code(story.caller),
          line: link(story.resumes),
        }),
      ];
    case "resumed":
      return [say("resumed", { function: code(story.function), callee: code(story.callee) })];
    case "calling":
      return [say("calling", { callee: code(story.callee) })];
    case "wrote": {
      const { name, before, after } = story.change;
      const key = before === null || before === after ? "wrote.first" : "wrote";
      return [say(key, { name: code(name), before: strong(before ?? ""), after: strong(after) })];
    }
    case "decided":
      return [
        say(`${story.isWritten ? "decided" : "compared"}.${story.result}`, {
          expression: code(story.expression),
          values: strong(story.values),
        }),
      ];
    case "printed":
      return [say("printed", { text: code(story.text) })];
    case "called-library":
      return [say("called-library", { function: code(story.function) })];
    case "ran":
      return [say("ran", { line: story.at.line })];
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
