import type { MazeScene } from "@mazestep/scene";
import { strong, type Fillers } from "./sentence";

const HEADINGS: Readonly<Record<string, "up" | "down" | "left" | "right">> = {
  "-1,0": "up",
  "1,0": "down",
  "0,-1": "left",
  "0,1": "right",
};

/** The key of the word for a change of row and column. */
export function headingKey(heading: readonly number[] | null): (typeof HEADINGS)[string] | "other" {
  return HEADINGS[String(heading)] ?? "other";
}

/** The program's names for its two lists, which any sentence about a maze may use. */
export function listNames({ frontier, answer }: MazeScene): Fillers {
  return {
    frontier: strong(frontier.list?.variable ?? ""),
    answer: strong(answer.list?.variable ?? ""),
  };
}
