import { CATALOGUE, isUnloaded } from "@mazestep/lessons";
import { DRAFT_PREFIX, DRAFT_PREFIXES, lessonIdIn, readDraft, writeDraft } from "@mazestep/project";
import { TABLE_NAMES, type Draft } from "@mazestep/project";
import { useEventListener } from "@vueuse/core";
import { defineStore } from "pinia";
import { effectScope, shallowReactive, shallowRef } from "vue";
import { fetchLacking } from "../view/late-lessons";
import { useNotices } from "../view/notices";
import { usePrograms } from "../programs/store";
import { previewed } from "../project/preview-key";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { keepSaving } from "./saving";

/** A new place or partner does not count as a change, since only looking at a link must not store it. */
const VIEWS: readonly (typeof TABLE_NAMES)[number][] = ["places", "partners"];
const CONTENTS = TABLE_NAMES.filter((name) => !VIEWS.includes(name));

/**
 * Keeps the user's work in the browser. Each project is stored by itself. A tab takes in at once
 * what another tab stores, so two tabs never write over each other.
 */
export const useDrafts = defineStore("drafts", () => {
  const [project, work, notices] = [useProject(), useWork(), useNotices()];
  /** Each draft as it last agreed with the storage, and the text that stood there. */
  const settled = shallowReactive(new Map<string, { draft: Draft; text: string | null }>());
  /** The keys that the browser would not store, when it was last asked. */
  const refused = shallowRef<readonly string[]>([]);
  const scope = effectScope();
  let isKeeping = false;

  function isChanged(key: string): boolean {
    const before = settled.get(key)?.draft;
    return CONTENTS.some((name) => work.all[name][key] !== before?.[name]);
  }

  function isDue(key: string): boolean {
    const { draft, text = null } = settled.get(key) ?? {};
    return (
      isChanged(key) ||
      (text !== null && VIEWS.some((name) => work.all[name][key] !== draft?.[name]))
    );
  }

  /** A borrowed draft is not stored until the user changes it, so a link leaves nothing behind. */
  function borrow(key: string, draft: Draft): void {
    project.put(key, draft);
    settled.set(key, { draft, text: null });
  }

  const isBorrowed = (key: string): boolean => settled.get(key)?.text === null && !isChanged(key);

  /** Whether the project is stored, or is about to be, so that a reload will find it. */
  function willOutlivePage(key: string): boolean {
    return Boolean(settled.get(key)?.text) || (isChanged(key) && !refused.value.includes(key));
  }

  function keysNow(): string[] {
    const keys = TABLE_NAMES.flatMap((name) => Object.keys(work.all[name]));
    return [...new Set([...settled.keys(), ...keys])];
  }

  function storeAll(): boolean {
    refused.value = keysNow().filter((key) => previewed(key) === null && isDue(key) && !store(key));
    return refused.value.length === 0;
  }

  /** False where the browser forbids storage, or has no more room. */
  function store(key: string): boolean {
    const draft = work.draftAt(key);
    const text = writeDraft(CATALOGUE, key, draft);
    try {
      if (text !== null) localStorage.setItem(DRAFT_PREFIX + key, text);
      // A draft of an older format would come back in the place of the one that is removed.
      else if (settled.get(key)?.text)
        for (const prefix of DRAFT_PREFIXES) localStorage.removeItem(prefix + key);
    } catch {
      return false;
    }
    settled.set(key, { draft, text });
    return true;
  }

  /** A draft with changes that are not yet stored stays as it is here. */
  function takeIn(): void {
    const stored = storedTexts();
    // A draft is read against its lesson, so it waits for that.
    void fetchLacking([...stored.keys()].map(lessonIdIn))?.then((hasCome) => hasCome && takeIn());
    for (const key of new Set([...stored.keys(), ...settled.keys()])) {
      if (isUnloaded(lessonIdIn(key))) continue;
      const text = stored.get(key) ?? null;
      if (text === (settled.get(key)?.text ?? null) || isChanged(key)) continue;
      const draft = text === null ? {} : readDraft(CATALOGUE, key, text);
      if (draft) project.put(key, draft);
      else notices.show("opening", { key: "sharing.damagedDraft", isProblem: true });
      settled.set(key, { draft: work.draftAt(key), text });
    }
  }

  /** Starts to read and write drafts. Whatever the page held before this call is dropped. */
  function keep(): void {
    if (isKeeping) return;
    isKeeping = true;
    keysNow().forEach(usePrograms().erase);
    takeIn();
    scope.run(() => {
      keepSaving(storeAll, "sharing.cannotStore");
      // A page that comes back from the history has missed the events in between.
      useEventListener(window, ["storage", "pageshow"], takeIn);
    });
  }

  return { borrow, isBorrowed, willOutlivePage, keep };
});

function storedTexts(): Map<string, string> {
  try {
    const entries = Object.entries<string>(localStorage);
    return new Map(
      DRAFT_PREFIXES.flatMap((prefix) =>
        entries
          .filter(([name]) => name.startsWith(prefix))
          .map(([name, text]) => [name.slice(prefix.length), text] as const),
      ),
    );
  } catch {
    // The first change will say that nothing can be stored.
    return new Map();
  }
}
