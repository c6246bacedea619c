import { asText } from "@mazestep/messages";
import type { Site } from "@mazestep/debugger";
import type { editor, IRange } from "monaco-editor/editor";
import { watch } from "vue";
import { useFindings } from "../../state/debugging/findings";
import { usePreferences } from "../../state/view/preferences";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";

function rangeOf({ line, column, endLine, endColumn }: Site): IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

export function underlineFindings(host: editor.ICodeEditor): void {
  const [code, findings, preferences] = [useCode(), useFindings(), usePreferences()];
  watch(
    [() => JSON.stringify(findings.value), () => code.file.name, () => preferences.voice],
    ([, name, voice]) => {
      const model = host.getModel();
      const markers = findings.value
        .filter(({ at }) => at.file === name)
        .map((finding) => ({
          ...rangeOf(finding.at),
          message: asText(voice.finding(finding)),
          severity:
            finding.severity === "error"
              ? monaco.MarkerSeverity.Error
              : monaco.MarkerSeverity.Warning,
        }));
      if (model) monaco.editor.setModelMarkers(model, "mazestep", markers);
    },
    { immediate: true, flush: "post" },
  );
}
