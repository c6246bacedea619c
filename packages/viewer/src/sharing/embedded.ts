import { onScopeDispose } from "vue";
import { useNotices } from "../notices/store";
import { useWork } from "../project/work-store";
import { readFile, writeFile } from "../stored/file";
import { VERSION, type Snapshot, type StoredPlace } from "../stored/schema";
import { openSnapshot } from "./receive";
import { keepSaving } from "./saving";
import { snapshotNow } from "./snapshot";

function keptAt(name: string): Snapshot | null {
  try {
    const read = readFile(sessionStorage.getItem(name) ?? "");
    return typeof read === "string" ? null : read;
  } catch {
    // The first change will say that nothing can be stored.
    return null;
  }
}

/**
 * A course page shows the same to every reader, so their changes are no drafts. They are kept for
 * as long as the browser's tab, by the address, which tells one iframe from the next.
 */
export function openEmbedded(
  address: string,
  left: StoredPlace | null,
  openOriginal: (left: StoredPlace | null) => void,
): void {
  const [work, notices] = [useWork(), useNotices()];
  const name = `mazestep.embedded.${VERSION}.${address}`;
  /** The work as the address gave it. Null while the reader's changes are on show. */
  let original: readonly unknown[] | null = null;
  const contents = (): unknown[] => [work.runnable, work.all.marks];

  function store(): boolean {
    if (contents().every((part, i) => part === original?.[i])) return true;
    if (original) notices.dismiss("stage");
    try {
      sessionStorage.setItem(name, writeFile(snapshotNow()));
    } catch {
      return false;
    }
    return true;
  }

  const save = keepSaving(store, "sharing.cannotStoreHere");
  onScopeDispose(() => {
    save();
    notices.dismiss("stage");
  });

  function offer(key: string, action: string, show: () => void): void {
    notices.show("stage", { key, actions: [{ key: action, run: show }] });
  }

  function showOriginal(place: StoredPlace | null): void {
    openOriginal(place);
    original = contents();
  }

  function showChanges(changes: Snapshot): void {
    openSnapshot(changes, "borrow");
    original = null;
    offer("sharing.withChanges", "sharing.showOriginal", () => {
      const latest = snapshotNow();
      save();
      showOriginal(null);
      offer("sharing.withoutChanges", "sharing.showChanges", () => showChanges(latest));
    });
  }

  const kept = keptAt(name);
  if (kept) showChanges(kept);
  else showOriginal(left);
}
