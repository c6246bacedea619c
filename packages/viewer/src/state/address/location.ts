import { isDrawn, place, type StoredPlace } from "@mazestep/project";
import { findLesson } from "@mazestep/lessons";
import { useEventListener, watchDebounced } from "@vueuse/core";
import * as v from "valibot";
import {
  computed,
  effectScope,
  onScopeDispose,
  ref,
  shallowReactive,
  watch,
  type EffectScope,
} from "vue";
import { useNotices } from "../view/notices";
import { usePlayback } from "../playback/store";
import { usePrograms } from "../programs/store";
import { useDrafts } from "../drafts/store";
import { openEmbedded, type Changes } from "./embedded";
import { asksToEmbed, modesNow, openModes } from "../sharing/modes";
import { openSnapshot, receiveLink } from "../opening/receive";
import { useStage } from "./stage";
import { openingView, putToolsAway, restoreView, viewNow } from "../sharing/view";
import { useAppearance } from "../view/appearance";
import { fetchLacking } from "../view/late-lessons";
import { COPIES, openHomework } from "../opening/homework";
import { lessonsNamedBy, namesStage, readAddress, writeAddress } from "./address";
import { useMazeInput } from "../project/maze-input";
import { previewed } from "../project/preview-key";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useDriver } from "../playback/driver";
import { usePreferences } from "../view/preferences";

/** Safari 16 refuses more than 100 changes of the address in 30 seconds. Stepping makes at most 75. */
const SETTLE_MS = 400;

/** What this entry of the browser's history showed. Null when a link has just led to it. */
function placeLeft(): StoredPlace | null {
  const left = v.safeParse(place, history.state);
  return left.success ? left.output : null;
}

function opensHomework(parameters: URLSearchParams): boolean {
  return COPIES.some((copy) => {
    const lesson = findLesson(parameters.get(copy) ?? undefined);
    return lesson && openHomework(lesson, copy);
  });
}

/** Opens what the page's address asks for, and keeps the address true, so a reload keeps the place. */
export function followLocation(): void {
  const [project, playback, driver] = [useProject(), usePlayback(), useDriver()];
  const [programs, mazeInput] = [usePrograms(), useMazeInput()];
  const [work, drafts, stage] = [useWork(), useDrafts(), useStage()];
  const [notices, appearance] = [useNotices(), useAppearance()];
  /** The opened links, by project. A link stays the address until its project is stored. */
  const links = shallowReactive(new Map<string, string>());
  /** What was last opened or written. A link that waits for its lesson must not be written over. */
  let knownHash = "";
  let writtenKey = "";
  let embedding: EffectScope | undefined;
  let changesNow: (() => Changes) | undefined;

  function returnTo(left: StoredPlace | null): void {
    if (!left) return;
    project.choose(left.choice);
    restoreView(left.view);
  }

  function openLink(link: string, left: StoredPlace | null): void {
    const snapshot = receiveLink(link);
    if (!snapshot) {
      if (!playback.view) openLesson(new URLSearchParams(), null);
      return;
    }
    const [known] = [...links].find(([key, each]) => each === link && drafts.isBorrowed(key)) ?? [];
    if (known) project.put(known, {});
    openSnapshot(snapshot, "borrow");
    links.set(project.key, link);
    returnTo(left);
  }

  /** An address from another browser may name a draft or a maze that only that browser has. */
  function openLesson(parameters: URLSearchParams, left: StoredPlace | null): void {
    const { choice, position } = readAddress(parameters);
    project.choice = choice;
    const isElsewhere =
      Boolean(parameters.get("draft")) ||
      (isDrawn(choice.maze) && !Object.hasOwn(mazeInput.mazes.drawn, choice.maze ?? ""));
    const kept = isElsewhere ? null : left;
    if (isElsewhere) notices.show("opening", { key: "sharing.elsewhere", isProblem: true });
    if (kept) project.choose(kept.choice);
    if (kept ? kept.isStage : namesStage(parameters)) stage.show();
    restoreView(kept?.view ?? openingView(position));
  }

  function openProject(parameters: URLSearchParams, left: StoredPlace | null): void {
    const link = parameters.get("link");
    if (link !== null) openLink(link, left);
    else if (programs.open(parameters.get("draft") ?? "")) returnTo(left);
    else if (!opensHomework(parameters)) openLesson(parameters, left);
  }

  /** If its lesson does not come, the address stays as it is, so that a reload asks again. */
  function follow(): void {
    const { hash } = location;
    const coming = fetchLacking(lessonsNamedBy(new URLSearchParams(hash.slice(1))));
    if (!coming) return open(hash);
    void coming.then((hasCome) => {
      if (hash === location.hash && (hasCome || !playback.view)) open(hasCome ? hash : "");
    });
  }

  function open(hash: string): void {
    knownHash = hash;
    const parameters = new URLSearchParams(knownHash.slice(1));
    embedding?.stop();
    changesNow = undefined;
    putToolsAway();
    // What is opened may be named in this language.
    usePreferences().linked = parameters.get("lang");
    if (asksToEmbed(parameters)) {
      embedding = effectScope();
      changesNow = embedding.run(() =>
        openEmbedded(knownHash, placeLeft(), (left) => openProject(parameters, left)),
      );
    } else {
      drafts.keep();
      openProject(parameters, placeLeft());
    }
    openModes(parameters);
    writtenKey = project.key;
  }

  function addressNow(): Record<string, string> {
    const { key, choice } = project;
    const link = links.get(key);
    if (link !== undefined && !drafts.willOutlivePage(key)) return { link };
    // A short address can name only what every copy of the page has.
    const isShipped = findLesson(key) ?? (key === stage.copy && !drafts.willOutlivePage(key));
    return isShipped
      ? writeAddress({ choice, position: playback.position })
      : { draft: previewed(key) ?? key };
  }

  follow();
  // Unlike `hashchange`, this comes at once, and also for a link to the address that is there already.
  useEventListener(window, "popstate", () => {
    notices.dismiss("opening");
    follow();
  });
  onScopeDispose(() => embedding?.stop());

  /** Safari counts the changes of all a page's iframes together, so it may still refuse one. */
  const refusals = ref(0);
  const entry = computed(() => ({
    fragment: String(new URLSearchParams({ ...addressNow(), ...modesNow() })),
    state: { choice: project.choice, view: viewNow(), isStage: project.key === stage.copy },
    isSettled: playback.view !== null || playback.isStale || playback.failure !== null,
    // These are read only so that a change to them writes the entry again.
    causes: [refusals.value, appearance.isEmbedded && work.all],
  }));

  function write(): void {
    const { fragment, state, isSettled } = entry.value;
    if (!isSettled || location.hash !== knownHash) return;
    try {
      // An iframe keeps the address that the course page gave it.
      const hash = appearance.isEmbedded ? knownHash : `#${fragment}`;
      history.replaceState({ ...state, changes: changesNow?.() }, "", hash);
      knownHash = location.hash;
      writtenKey = project.key;
    } catch {
      refusals.value++;
    }
  }

  watchDebounced(entry, write, { debounce: SETTLE_MS, maxWait: 3 * SETTLE_MS });
  // A reload must not open the project before, so a new one does not wait for the pause.
  watch(
    () => driver.openings,
    () => project.key !== writtenKey && write(),
  );
}
