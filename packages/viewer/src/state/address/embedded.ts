import { readFile, writeFile, type StoredPlace } from "@mazestep/project";
import { onScopeDispose } from "vue";
import { useNotices } from "../view/notices";
import { useWork } from "../project/work-store";
import { openSnapshot } from "../opening/receive";
import { keepSaving } from "../drafts/saving";
import { snapshotNow } from "../sharing/snapshot";

export type Changes = StoredPlace["changes"];

function changesInSession(name: string): Changes {
  try {
    const file = sessionStorage.getItem(name);
    return file === null ? undefined : { file, hasEdits: true };
  } catch {
    // The first edit will say that nothing can be stored.
    return undefined;
  }
}

/**
 * A course page shows the same to every reader, so their changes are no drafts. The session keeps
 * them by the address, which tells one iframe from the next. Browsers may forbid an iframe that
 * storage, so the function that is returned gives the changes for the history's entry too.
 */
export function openEmbedded(
  address: string,
  left: StoredPlace | null,
  openOriginal: (left: StoredPlace | null) => void,
): () => Changes {
  const [work, notices] = [useWork(), useNotices()];
  // The name stays from format to format, since the file that it holds has its own version.
  const name = `mazestep.embedded.1.${address}`;
  let earlier = changesInSession(name) ?? left?.changes;
  let shown = { isOriginal: true, work: work.runnable, marks: work.all.marks };

  const isUntouched = (): boolean =>
    shown.isOriginal && work.runnable === shown.work && work.all.marks === shown.marks;

  function changesNow(): Changes {
    if (isUntouched()) return earlier;
    const hadEdits = !shown.isOriginal && earlier?.hasEdits === true;
    return { file: writeFile(snapshotNow()), hasEdits: hadEdits || work.runnable !== shown.work };
  }

  /** Marks alone are not worth a warning, or a question whenever the course page is left. */
  function store(): boolean {
    const changes = changesNow();
    if (!changes || isUntouched()) return true;
    if (shown.isOriginal) notices.dismiss("stage");
    try {
      sessionStorage.setItem(name, changes.file);
    } catch {
      return !changes.hasEdits;
    }
    return true;
  }

  const save = keepSaving(store, "sharing.cannotStoreHere");
  onScopeDispose(() => {
    save();
    notices.dismiss("stage");
  });

  function offer(key: string, action: string, run: () => void): void {
    notices.show("stage", { key, actions: [{ key: action, run }] });
  }

  function showOriginal(place: StoredPlace | null): void {
    openOriginal(place);
    shown = { isOriginal: true, work: work.runnable, marks: work.all.marks };
  }

  /** False if there are none. */
  function showChanges(): boolean {
    const snapshot = readFile(earlier?.file ?? "");
    if ("refusal" in snapshot) return false;
    openSnapshot(snapshot, "borrow");
    shown = { isOriginal: false, work: work.runnable, marks: work.all.marks };
    offer("sharing.withChanges", "sharing.showOriginal", () => {
      save();
      earlier = changesNow();
      showOriginal(null);
      offer("sharing.withoutChanges", "sharing.showChanges", showChanges);
    });
    return true;
  }

  if (!showChanges()) showOriginal(left);
  return changesNow;
}
