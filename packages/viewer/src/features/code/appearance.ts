import type { editor } from "monaco-editor/editor";
import { token } from "../../ui/style/tokens";

/** Monaco cannot read CSS variables, so its theme is made from their present values. */
export function themeNow(): editor.IStandaloneThemeData {
  const rule = (name: string, colour: string): editor.ITokenThemeRule => ({
    token: name,
    foreground: token(colour),
  });
  return {
    base: document.documentElement.dataset.theme === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      rule("", "--ink"),
      rule("comment", "--dim"),
      rule("keyword", "--tested"),
      rule("string", "--best"),
    ],
    colors: {
      "editor.background": token("--pane"),
      "editor.foreground": token("--ink"),
      "editorLineNumber.foreground": token("--dim"),
      "editorLineNumber.activeForeground": token("--dim"),
      "editorError.foreground": token("--wrong"),
    },
  };
}

/** Monaco's models take this setting only by its dotted name, which its types do not list. */
const PLAIN_BRACKETS = { "bracketPairColorization.enabled": false };

export function optionsNow(): editor.IEditorOptions & editor.IGlobalEditorOptions {
  const fontSize = parseFloat(token("--text-code"));
  return {
    fontFamily: token("--mono"),
    fontSize,
    lineHeight: Math.round(parseFloat(token("--code-leading")) * fontSize),
    letterSpacing: parseFloat(token("--code-spacing")) * fontSize,
    fontLigatures: false,
    // Text in a see-through layer of its own would be drawn less sharply.
    disableLayerHinting: true,
    // With EditContext, each redraw lays the whole page out once more.
    editContext: false,
    minimap: { enabled: false },
    glyphMargin: true,
    lineNumbersMinChars: 2,
    lineDecorationsWidth: 8,
    folding: false,
    guides: { indentation: false },
    ...PLAIN_BRACKETS,
    tabSize: 2,
    renderLineHighlight: "none",
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, useShadows: false },
    fixedOverflowWidgets: true,
    wordWrap: "on",
    wrappingIndent: "deepIndent",
    // The compiler points out a full-width character where it matters, and says what it is.
    unicodeHighlight: {
      ambiguousCharacters: false,
      invisibleCharacters: false,
      nonBasicASCII: false,
    },
  };
}
