import { onScopeDispose } from "vue";
import { t } from "../../ui/translate";
import { useEngine } from "../../state/playback/engine";
import { usePlayback } from "../../state/playback/store";
import { expressionAt } from "./expression-at";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";

/** Beyond this, a line is not searched for an expression. */
const MAX_COLUMN = 1000;

/** A hover is Markdown, where a backslash makes any punctuation plain. */
const escaped = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** Shows the value of what the pointer rests on. */
export function showValuesOnHover(): void {
  const [engine, playback, code] = [useEngine(), usePlayback(), useCode()];
  const provider = monaco.languages.registerHoverProvider(["c", "cpp"], {
    async provideHover(model, { lineNumber: line, column }) {
      const source = model.getLineContent(line).slice(0, MAX_COLUMN);
      const found = expressionAt(source, column - 1);
      if (!found || playback.isStale) return null;
      const text = source.slice(found.start, found.end);
      const value = await engine.inspector.hover(
        text,
        { file: code.file.name, line },
        playback.depth,
      );
      if (!value) return null;
      const condition = value.condition ? ` (${t(`values.${value.condition}`)})` : "";
      return {
        range: new monaco.Range(line, found.start + 1, line, found.end + 1),
        contents: [
          { value: `${escaped(text)} = **${escaped(value.text)}**${escaped(condition)}` },
          { value: escaped(value.type) },
        ],
      };
    },
  });
  onScopeDispose(() => provider.dispose());
}
