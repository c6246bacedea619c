import { useCode } from "../../state/editing/code";

/** Gives a way to scroll the editor to a function of the lesson, wherever edits have moved it. */
export function useShowFunction(): (name: string) => void {
  const code = useCode();
  return (name) => {
    const definition = new RegExp(`^\\w.*\\b${name}\\([^]*?^}`, "m");
    for (const { name: file, text } of code.files) {
      const match = definition.exec(text);
      if (!match) continue;
      // Asked for its last line, the editor shows a function from its first.
      const line = text.slice(0, match.index + match[0].length).split("\n").length;
      return code.reveal({ file, line, column: 1, endLine: line, endColumn: 1 });
    }
  };
}
