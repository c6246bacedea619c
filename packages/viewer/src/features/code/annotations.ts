import { asText } from "@mazestep/messages";
import type { Site } from "@mazestep/debugger";
import type { editor, IRange } from "monaco-editor/editor";
import { watch } from "vue";
import { useFindings } from "../../state/debugging/findings";
import { usePlayback } from "../../state/playback/store";
import { usePreferences } from "../../state/view/preferences";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";
import { endingReached } from "../../state/playback/ending";

function rangeOf({ line, column, endLine, endColumn }: Site): IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

/** Marks the current line and the picked call's line, and puts an arrow at the line that runs next. */
export function pointOutLines(host: editor.ICodeEditor, t: (key: string) => string): void {
  const [code, playback] = [useCode(), usePlayback()];
  const decorations = host.createDecorationsCollection();
  const onLine = (
    at: Site | null | undefined,
    options: editor.IModelDecorationOptions,
  ): editor.IModelDeltaDecoration[] =>
    at?.file === code.file.name
      ? [{ range: new monaco.Range(at.line, 1, at.line, 1), options }]
      : [];

  watch(
    [() => playback.run, () => playback.isStale, () => code.pickedCall, () => code.file.name],
    ([run, isStale, picked]) => {
      if (!run || isStale) return decorations.clear();
      const isFault =
        endingReached(run) && run.findings.some(({ severity }) => severity === "error");
      const isStopped = run.story.kind === "stopped";
      const shown = isStopped ? "current-line-shown about-to-run" : "current-line-shown";
      const className = isFault ? "faulty-line" : shown;
      decorations.set([
        ...onLine(run.at, { isWholeLine: true, className, marginClassName: className }),
        ...onLine(picked?.depth === run.depth ? null : picked?.at, {
          isWholeLine: true,
          className: "picked-line",
        }),
        ...onLine(run.next, {
          linesDecorationsClassName: isStopped ? "next-line stopped" : "next-line",
          linesDecorationsTooltip: t("code.nextLine"),
        }),
      ]);
    },
    { immediate: true, flush: "post" },
  );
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
