import type { SourceFile } from "@mazestep/debugger";
import type { editor } from "monaco-editor/editor";
import { spliceBetween } from "../../state/editing/keystrokes";
import { monaco } from "./monaco";

interface Document {
  readonly model: editor.ITextModel;
  view: editor.ICodeEditorViewState | null;
}

/**
 * By project and file. They outlive any editor, so a change of layout keeps the cursor and the
 * scroll position. Undoing is the project's history's job, and not a model's.
 */
const documents = new Map<string, Document>();

/** Past this many, the one that was shown longest ago is dropped. */
const MAX_DOCUMENTS = 50;

const textOf = (model: editor.ITextModel): string =>
  model.getValue(monaco.editor.EndOfLinePreference.LF);

function createModel(text: string): editor.ITextModel {
  const model = monaco.editor.createModel(text, "c");
  // Offsets in the model must be those of the text, on Windows too.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  return model;
}

function documentFor(project: string, { name, text }: SourceFile): Document {
  const id = JSON.stringify([project, name]);
  const document = documents.get(id) ?? { model: createModel(text), view: null };
  documents.delete(id);
  documents.set(id, document);
  for (const [oldId, { model }] of [...documents].slice(0, -MAX_DOCUMENTS)) {
    model.dispose();
    documents.delete(oldId);
  }
  return document;
}

/** Shows one file at a time in an editor, and reports what is typed there. */
export class Documents {
  private shown: Document | null = null;
  private isUpdating = false;

  constructor(
    private readonly host: editor.IStandaloneCodeEditor,
    onEdit: (text: string, goesOn: boolean) => void,
  ) {
    // An input method rewrites its own text until the word is chosen, and all that is one edit.
    let composed: number | null = null;
    host.onDidCompositionStart(() => (composed = 0));
    host.onDidCompositionEnd(() => (composed = null));
    host.onDidChangeModelContent(() => {
      if (this.isUpdating || !this.shown) return;
      onEdit(textOf(this.shown.model), composed !== null && composed++ > 0);
    });
  }

  /** With `pointsOut`, the cursor goes to where the text differs from what the model had. */
  show(project: string, file: SourceFile, pointsOut: boolean): void {
    const { host } = this;
    const document = documentFor(project, file);
    if (document !== this.shown) {
      this.leave();
      this.shown = document;
      host.setModel(document.model);
      host.restoreViewState(document.view);
    }
    const { model } = document;
    const before = textOf(model);
    if (before === file.text) return;

    const view = host.saveViewState();
    this.isUpdating = true;
    model.setValue(file.text);
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    this.isUpdating = false;
    host.restoreViewState(view);
    if (!pointsOut) return;
    const { at, inserted } = spliceBetween(before, file.text);
    host.setPosition(model.getPositionAt(at + inserted.length));
    host.revealPositionInCenterIfOutsideViewport(model.getPositionAt(at));
  }

  /** It must be called while the editor is still on the page. */
  leave(): void {
    if (this.shown) this.shown.view = this.host.saveViewState();
  }
}
