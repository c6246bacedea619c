import type { SourceFile } from "@mazestep/scene";
import type { editor } from "monaco-editor/editor";
import { monaco } from "./monaco";

/** A model per file, so that each keeps its undo history and its scroll position. */
export class Documents {
  private readonly open = new Map<
    string,
    { model: editor.ITextModel; view: editor.ICodeEditorViewState | null }
  >();
  private isUpdating = false;

  constructor(
    private readonly host: editor.IStandaloneCodeEditor,
    private readonly onEdit: (name: string, text: string) => void,
  ) {}

  show({ name, text }: SourceFile): void {
    const { host } = this;
    const document = this.open.get(name) ?? { model: this.create(name, text), view: null };
    this.open.set(name, document);
    const isShown = host.getModel() === document.model;
    for (const each of this.open.values())
      if (each.model === host.getModel()) each.view = host.saveViewState();

    const isChanged = document.model.getValue(monaco.editor.EndOfLinePreference.LF) !== text;
    this.isUpdating = true;
    if (isChanged) document.model.setValue(text);
    this.isUpdating = false;
    if (!isShown) host.setModel(document.model);
    if (!isShown || isChanged) host.restoreViewState(document.view);
  }

  dispose(): void {
    for (const { model } of this.open.values()) model.dispose();
  }

  private create(name: string, text: string): editor.ITextModel {
    const model = monaco.editor.createModel(text, "c");
    model.updateOptions({
      tabSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    model.onDidChangeContent(() => {
      if (!this.isUpdating) this.onEdit(name, model.getValue(monaco.editor.EndOfLinePreference.LF));
    });
    return model;
  }
}
