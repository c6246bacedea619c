import type { Figure, Window } from "../contract/figure";
import type { GridSize } from "../shapes/rows";
import { recentMoments } from "../shapes/recent";
import { StudiedGrid } from "../study/grids";
import { proposeTables } from "./propose";
import { OpenSheet } from "./sheet";
import type { TableScene } from "./types";

/** In cells: what a further sheet needs for its name, its indexes and its marks. */
const SURROUND = 3;

/** How many of the sheets fit whole along one axis. The first is shown in any case. */
function fitting(sheets: readonly OpenSheet[], window: Window, along: keyof GridSize): number {
  const across = along === "rows" ? "cols" : "rows";
  let used = -SURROUND;
  const count = sheets.findIndex(
    ({ extent }) =>
      (used += extent[along] + SURROUND) > window[along] || extent[across] > window[across],
  );
  return Math.max(1, count < 0 ? sheets.length : count);
}

export const table: Figure<TableScene> = {
  kind: "table",
  fits: (study, variable) => study.uses.has(variable) && StudiedGrid.of(study, variable) !== null,
  propose: proposeTables,

  open(study, variables) {
    const sheets = variables
      .flatMap((variable) => StudiedGrid.of(study, variable) ?? [])
      .map((grid) => new OpenSheet(study, grid));
    let characters = 1;
    return {
      sceneAt(sight) {
        const { window } = sight;
        const [down, across] = [fitting(sheets, window, "rows"), fitting(sheets, window, "cols")];
        const recent = recentMoments(study.recording, sight.since, sight.step);
        const shown = sheets
          .slice(0, Math.max(down, across))
          .map((sheet) => sheet.sheetAt(sight, recent));
        for (const [{ cells }] of shown)
          for (const { text } of cells) characters = Math.max(characters, text.length);
        return {
          kind: "table",
          sheets: shown.map(([sheet]) => sheet),
          isStacked: down > across || (down === across && window.rows > window.cols),
          characters,
          scroll: shown[0][1],
        };
      },
      placeOf: (step, [sheet, row, col]) => sheets.at(sheet)?.placeOf(step, row, col) ?? null,
      thumbnailOf: (reader) => sheets[0].thumbnailOf(reader),
    };
  },
};
