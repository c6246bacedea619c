import { existsSync, readdirSync, readFileSync } from "node:fs";
import { finish, loadCpp, record } from "@mazestep/recorder";
import type { FigureScene } from "../figure-list";
import { Gallery, type DrawAs } from "../gallery";

await loadCpp();

const FOLDER = new URL("../../../programs/figures/", import.meta.url);
const WINDOW = { row: 0, col: 0, rows: 12, cols: 12, isFollowing: true };

/** Each is named after the picture that it leads with. */
export const PROGRAMS = readdirSync(FOLDER);

export function studiedText(text: string, name = "main.c", input = "") {
  const { recording, findings } = record([{ name, text }], { input, isInputClosed: true });
  if (!recording) throw new Error(JSON.stringify(findings));
  const gallery = finish(Gallery.of(recording));
  const exhibits = gallery.exhibits([], true);

  function sceneAt<Kind extends FigureScene["kind"]>(
    kind: Kind,
    step: number,
    choices: DrawAs[] = [],
  ) {
    const scene = gallery.open(kind, choices)?.sceneAt({ step, since: step - 1, window: WINDOW });
    return scene as Extract<FigureScene, { kind: Kind }>;
  }

  /** Of the first so many steps. */
  function scenes<Kind extends FigureScene["kind"]>(kind: Kind, most = 400) {
    return Array.from({ length: Math.min(recording.length, most) }, (_, i) => sceneAt(kind, i + 1));
  }
  const kinds = exhibits.map(({ kind }) => kind);
  return { text, recording, gallery, kinds, leading: exhibits.at(0), sceneAt, scenes };
}

/** One of `PROGRAMS`, or `course/NAME` with the input beside it. */
export function studied(path: string) {
  const file = new URL(path.includes("/") ? `../${path}` : path, FOLDER);
  const input = new URL(file.href.replace(/\.\w+$/, ".in"));
  const typed = existsSync(input) ? readFileSync(input, "utf8") : "";
  return studiedText(readFileSync(file, "utf8"), path.replace(/.*\//, ""), typed);
}

export function showing<Kind extends FigureScene["kind"]>(kind: Kind, file: string) {
  const { text, recording, gallery } = studied(file.includes("/") ? file : `${kind}-${file}`);
  const figure = gallery.open(kind, []);
  if (!figure) throw new Error(`No ${kind} is proposed`);
  const at = (step: number, window = {}) =>
    figure.sceneAt({ step, since: step - 1, window: { ...WINDOW, ...window } }) as Extract<
      FigureScene,
      { kind: Kind }
    >;

  /** The steps of the line that has this code. */
  function stepsOf(code: string) {
    const line = text.slice(0, text.indexOf(code)).split("\n").length;
    const steps = Array.from({ length: recording.length }, (_, i) => i + 1);
    return steps.filter((step) => recording.moment(step).point.at.line === line);
  }
  return { recording, figure, at, stepsOf, last: () => at(recording.length) };
}
