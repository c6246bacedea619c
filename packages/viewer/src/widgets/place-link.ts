import type { Sentence } from "@mazestep/messages";
import type { Site } from "@mazestep/debugger";

/** `main.c:12`, as a link to begin a sentence with. */
export function placeLink(at: Site, step?: number): Sentence {
  return [
    { style: "link", text: `${at.file}:${at.line}`, at, step },
    { style: "plain", text: " " },
  ];
}
