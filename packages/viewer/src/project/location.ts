import { useEventListener, watchDebounced } from "@vueuse/core";
import * as v from "valibot";
import { shallowReactive } from "vue";
import { usePlayback } from "../playback/store";
import { usePrograms } from "../programs/store";
import { useDrafts } from "../sharing/drafts";
import { asksToEmbed, modesNow, openModes } from "../sharing/modes";
import { useNotices } from "../notices/store";
import { openSnapshot, receiveLink } from "../sharing/receive";
import { restoreView, viewNow } from "../sharing/view";
import { place } from "../stored/schema";
import { useAppearance } from "../style/appearance";
import { readAddress, writeAddress } from "./address";
import { useProject } from "./store";
import { isDrawn } from "./work";

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const SETTLE_MS = 250;

const parametersNow = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** Opens what the page's address asks for, and keeps the address true, so a reload keeps the place. */
export function followLocation(): void {
  const [project, playback, drafts, notices] = [
    useProject(),
    usePlayback(),
    useDrafts(),
    useNotices(),
  ];
  /** By the key of what each opened. It stays the address until that is changed. */
  const links = shallowReactive(new Map<string, string>());
  /** The address changes before `hashchange` says so, and must not be written over in between. */
  let knownHash = "";

  /** Says why, if it cannot. */
  function openLink(link: string): boolean {
    const snapshot = receiveLink(link);
    if (!snapshot) return false;
    const [known] = [...links].find(([key, each]) => each === link && drafts.isBorrowed(key)) ?? [];
    if (known) project.put(known, {});
    openSnapshot(snapshot, "borrow");
    links.set(project.key, link);
    return true;
  }

  /** An address that was copied from another browser may name what only that one has. */
  function openPlain(parameters: URLSearchParams): boolean {
    const { choice, position } = readAddress(parameters);
    const key = parameters.get("draft") ?? "";
    if (usePrograms().open(key)) return true;
    project.choice = choice;
    void playback.startAt(position);
    const isElsewhere = key
      ? key !== project.key
      : isDrawn(choice.maze) && !Object.hasOwn(project.mazes.drawn, choice.maze ?? "");
    if (isElsewhere) notices.show("opening", { key: "sharing.elsewhere", isProblem: true });
    return !isElsewhere;
  }

  function open(): void {
    knownHash = location.hash;
    const parameters = parametersNow();
    const left = v.safeParse(place, history.state);
    const link = parameters.get("link");
    const isOpen = link === null ? openPlain(parameters) : openLink(link);
    if (!isOpen && link !== null && !playback.view) openPlain(new URLSearchParams());
    if (isOpen && left.success) {
      project.choose(left.output.choice);
      restoreView(left.output.view);
    }
    openModes(parameters);
  }

  function addressNow(): Record<string, string> {
    const { key, choice, lesson } = project;
    const link = links.get(key);
    if (link !== undefined && drafts.isBorrowed(key)) return { link };
    if (key !== lesson.id) return { draft: key };
    return writeAddress({ choice, position: playback.position });
  }

  // What a course page embeds looks the same to every reader, whatever drafts they have.
  useAppearance().isEmbedded = asksToEmbed(parametersNow());
  if (!useAppearance().isEmbedded) drafts.keep();
  open();
  useEventListener(window, "hashchange", () => {
    notices.dismiss("opening");
    open();
  });
  watchDebounced(
    () => ({
      fragment: String(new URLSearchParams({ ...addressNow(), ...modesNow() })),
      state: { choice: project.choice, view: viewNow() },
      isSettled: playback.view !== null || playback.isStale || playback.failure !== null,
    }),
    ({ fragment, state, isSettled }) => {
      if (!isSettled || location.hash !== knownHash) return;
      history.replaceState(state, "", `#${fragment}`);
      knownHash = location.hash;
    },
    { debounce: SETTLE_MS, maxWait: 4 * SETTLE_MS },
  );
}
