import { definitionsIn } from "@mazestep/project";
import { startOf, useCode } from "../../../state/editing/code";

/** Gives a way to scroll the editor to a function, wherever edits have moved it. */
export function useShowFunction(): (name: string | undefined) => void {
  const code = useCode();
  return (name) => {
    for (const { name: file, text } of code.files) {
      const definition = definitionsIn(text).find((each) => each.name === name);
      if (!definition) continue;
      // Asked for its last line, the editor shows a function from its first.
      const line = text.slice(0, definition.close).split("\n").length;
      return code.reveal(startOf({ file, line }));
    }
  };
}
