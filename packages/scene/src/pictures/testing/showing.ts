import { readdirSync, readFileSync } from "node:fs";
import { finish, loadCpp, record } from "@mazestep/recorder";
import type { FigureScene } from "../figure-list";
import { Gallery } from "../gallery";

await loadCpp();

const FOLDER = new URL("programs/", import.meta.url);
const WINDOW = { row: 0, col: 0, rows: 12, cols: 12, isFollowing: true };

/** Each is named after the picture that it leads with. */
export const PROGRAMS = readdirSync(FOLDER);

export function studied(name: string) {
  const text = readFileSync(new URL(name, FOLDER), "utf8");
  const { recording, findings } = record([{ name, text }]);
  if (!recording) throw new Error(JSON.stringify(findings));
  const gallery = finish(Gallery.of(recording));
  return { text, recording, gallery, kinds: gallery.exhibits([], true).map(({ kind }) => kind) };
}

export function showing<Kind extends FigureScene["kind"]>(kind: Kind, file: string) {
  const { text, recording, gallery } = studied(`${kind}-${file}`);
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
