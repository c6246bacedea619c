import { Workbench } from "@mazestep/workbench";
import { createPinia, disposePinia, setActivePinia } from "pinia";
import { onTestFinished, vi } from "vitest";
import { createApp, effectScope } from "vue";
import { useCode } from "../state/editing/code";
import { useMarks } from "../state/debugging/marks";
import { useSettings } from "../state/editing/settings";
import { useSources } from "../state/editing/sources";
import { useUndo } from "../state/editing/undo";
import { useDrawnMazes } from "../state/maze-editor/drawn";
import { useMazeEditor } from "../state/maze-editor/store";
import { offerUndo } from "../state/offers/undo";
import { useNotices } from "../state/view/notices";
import { useDriver } from "../state/playback/driver";
import { ENGINE, START_ENGINE, type Engine } from "../state/playback/engine";
import { usePlayback } from "../state/playback/store";
import { useFiles } from "../state/programs/files";
import { rememberPlaces } from "../state/programs/places";
import { usePrograms } from "../state/programs/store";
import { useLineup } from "../state/project/lineup";
import { useMaterial } from "../state/project/material";
import { useMazeInput } from "../state/project/maze-input";
import { useProject } from "../state/project/store";
import { useWork } from "../state/project/work-store";
import { useDrafts } from "../state/drafts/store";

/** What the browser has stored, by name. */
export type Stored = Record<string, string>;

/** As in a browser, the entries are the object's own properties. */
export function storageOver(stored: Stored) {
  return Object.setPrototypeOf(stored, {
    getItem: (name: string) => stored[name] ?? null,
    setItem: (name: string, text: string) => void (stored[name] = text),
    removeItem: (name: string) => void Reflect.deleteProperty(stored, name),
  });
}

/** Every answer comes later, as a worker's does. */
function remote<Local extends object>(local: Local): Engine {
  return new Proxy(local, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member instanceof Object ? remote(member) : member;
      return async (...values: unknown[]) => member.apply(target, values);
    },
  }) as unknown as Engine;
}

/** A page that has just loaded, without its components. The engine answers only if `isRunning`. */
export function openStores({
  stored = {} as Stored,
  isRunning = false,
  start = (): void => useDrafts().keep(),
} = {}) {
  const window = Object.assign(new EventTarget(), { setTimeout });
  vi.stubGlobal("window", window);
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("document", { documentElement: { dataset: {}, toggleAttribute() {} } });
  vi.stubGlobal("localStorage", storageOver(stored));

  const silent = { prepare: () => new Promise(() => {}), abandonOpening() {} };
  const pinia = createPinia();
  const app = createApp({})
    .provide(ENGINE, remote(isRunning ? new Workbench(async () => {}) : silent))
    .provide(START_ENGINE, () => ({ engine: remote(new Workbench(async () => {})), stop() {} }))
    .use(pinia);
  setActivePinia(pinia);
  const scope = effectScope();
  scope.run(() => {
    // A browser would call this one's listeners first, as they are for the capture phase.
    rememberPlaces();
    start();
    offerUndo();
  });

  function close() {
    if (!scope.active) return;
    window.dispatchEvent(new Event("pagehide"));
    scope.stop();
    disposePinia(pinia);
  }
  onTestFinished(close);

  return {
    project: useProject(),
    material: useMaterial(),
    mazeInput: useMazeInput(),
    lineup: useLineup(),
    work: useWork(),
    undo: useUndo(),
    sources: useSources(),
    settings: useSettings(),
    marks: useMarks(),
    programs: usePrograms(),
    files: useFiles(),
    drawn: useDrawnMazes(),
    editor: useMazeEditor(),
    code: useCode(),
    playback: usePlayback(),
    driver: useDriver(),
    notices: useNotices(),
    stored,
    app,
    /** Leaves the page, which stores its drafts. */
    close,
  };
}

export type Stores = ReturnType<typeof openStores>;

export function reloaded({ close, stored }: Stores, isRunning = false) {
  close();
  return openStores({ stored: { ...stored }, isRunning });
}

export function textOf({ lineup }: Stores, name = "main.c") {
  return lineup.ownProject.files.find((file) => file.name === name)?.text ?? "";
}

/** Key by key, at the end of the file. */
export function type(stores: Stores, keys: string, name = "main.c") {
  for (const key of keys) stores.sources.edit(name, textOf(stores, name) + key);
}
