import { hasMain, MAX_ENTRIES, withNewlines } from "@mazestep/project";
import { useEventListener } from "@vueuse/core";
import { t } from "../../ui/translate";
import { isInTextField } from "../../ui/controls/text-field";
import { useMazeEditor } from "../maze-editor/store";
import { droppedFiles } from "../programs/arrivals";
import { useDesk } from "../marking/desk";
import { BLANK_PROGRAM, usePrograms } from "../programs/store";
import { latePart } from "../../ui/late-parts";
import { useAppearance } from "../view/appearance";

const loadOpening = latePart(() => import("./open-files"));

/** A link from any host matches, so one that was made on another computer opens here too. */
const LINK = /^\s*(?:https?|file):[^\s#]*#((?:[\w=-]*&)*link=[^]*)/;

/** Setting `location.hash` would do nothing for a link that is the address already. */
function followLink(fragment: string): void {
  history.pushState(null, "", `#${fragment}`);
  window.dispatchEvent(new Event("popstate"));
}

/** Whatever is dropped on the page, or pasted outside a text field, is opened. An iframe opens nothing. */
export function takeDropsAndPastes(): void {
  const [programs, editor, desk] = [usePrograms(), useMazeEditor(), useDesk()];
  const appearance = useAppearance();

  async function open(transfer: DataTransfer): Promise<void> {
    const arrival = await droppedFiles(transfer, desk.teacher === null ? undefined : MAX_ENTRIES);
    programs.dialog = null;
    editor.dialog = null;

    const { openFiles } = await loadOpening();
    await openFiles(arrival);
  }

  // In the capture phase, since the editor would take a file for text to insert.
  useEventListener(
    window,
    ["dragenter", "dragover", "drop"],
    (event: DragEvent) => {
      if (appearance.isEmbedded || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void open(event.dataTransfer);
    },
    { capture: true },
  );

  useEventListener(window, "paste", (event) => {
    const { clipboardData } = event;
    if (appearance.isEmbedded || !clipboardData || isInTextField(event)) return;
    const text = withNewlines(clipboardData.getData("text/plain"));
    const [, fragment] = LINK.exec(text) ?? [];
    if (fragment) followLink(fragment.replace(/\s/g, ""));
    else if (hasMain(text)) {
      programs.dialog = null;
      editor.dialog = null;
      programs.create(t("programs.untitled"), [{ ...BLANK_PROGRAM, text }]);
    } else if (clipboardData.files.length > 0) void open(clipboardData);
    else if (text.trim() !== "") editor.preview(text);
  });
}
