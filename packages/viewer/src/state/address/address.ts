import type { Position } from "@mazestep/debugger";
import { END, OPENING } from "@mazestep/debugger/plain";
import { isDrawn, lessonIdIn, readLink, type Choice } from "@mazestep/project";
import { lessonOf, variantOf } from "../project/sides";
import { NO_CHOICE } from "../project/store";
import { COPIES } from "../opening/homework";

/** What a plain fragment says: `#lesson=shortest-route&maze=loop&variant=alias&view=compare&move=47`. */
export interface Address {
  readonly choice: Choice;
  readonly position: Position;
}

const STAGE_PARTS = ["variant", "maze", "view", "move", "tour", "predict", "present", "embed"];

/** An address that names only a lesson opens the reader's draft of it. A longer one is a stage. */
export function namesStage(parameters: URLSearchParams): boolean {
  const isDrawnHere = isDrawn(parameters.get("maze"));
  return !isDrawnHere && STAGE_PARTS.some((name) => parameters.has(name));
}

/** The ids of the lessons that the address may need. */
export function lessonsNamedBy(parameters: URLSearchParams): (string | undefined)[] {
  const link = parameters.get("link");
  if (link === null)
    return ["lesson", "draft", ...COPIES].map((name) => lessonIdIn(parameters.get(name) ?? ""));
  const read = readLink(link);
  return "refusal" in read ? [] : [read.lesson?.choice.lesson];
}

/** A part that is missing or unknown takes its usual value. */
export function readAddress(parameters: URLSearchParams): Address {
  const lesson = lessonOf({
    lesson: parameters.get("exercise") ?? parameters.get("lesson") ?? "",
  }).id;
  const variant = variantOf({ lesson, variant: parameters.get("variant") ?? "" }).id;
  const move = parameters.get("move") ?? "";
  return {
    choice: {
      ...NO_CHOICE,
      lesson,
      variant,
      maze: parameters.get("maze"),
      isComparing: parameters.get("view") === "compare",
    },
    position:
      move === "end"
        ? END
        : /^\d+$/.test(move)
          ? { ...OPENING, move: Math.min(Number(move), END.move) }
          : OPENING,
  };
}

export function writeAddress({ choice, position }: Address): Record<string, string> {
  const lesson = lessonOf(choice);
  const parts = {
    [lesson.exercise ? "exercise" : "lesson"]: lesson.id,
    maze: lesson.input ? choice.maze : null,
    variant: choice.variant === lesson.variants[0].id ? null : choice.variant,
    view: choice.isComparing ? "compare" : null,
    move: position.move === END.move ? "end" : position.move > 0 ? String(position.move) : null,
  };
  return Object.fromEntries(
    Object.entries(parts).filter((part): part is [string, string] => part[1] !== null),
  );
}
