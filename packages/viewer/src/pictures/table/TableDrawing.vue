<script setup lang="ts">
import type { Sheet, TableScene } from "@mazestep/scene";
import { computed } from "vue";
import { t } from "../../ui/translate";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCaption from "../parts/FigureCaption.vue";
import { CHARACTER, useRoom } from "../parts/room";
import TableSheet from "./TableSheet.vue";

/** In ems. The room round a sheet is for its name, its indexes and its marks. */
const AROUND = { left: 5.6, top: 4.2, right: 0.8, foot: 1.6 };
const CELL = { least: 1.55, most: 3.7 };
const MAX_CHARACTERS = 10;

const { scene } = defineProps<{ scene: TableScene }>();

const characters = computed(() => Math.min(MAX_CHARACTERS, scene.characters));
const leastWidth = computed(() => Math.max(CELL.least, CHARACTER * characters.value + 0.5));
const room = useRoom(({ width, height, fontSize }) => ({
  rows: Math.max(2, Math.floor((height / fontSize - AROUND.top - AROUND.foot) / CELL.least)),
  cols: Math.max(2, Math.floor((width / fontSize - AROUND.left - AROUND.right) / leastWidth.value)),
}));

const layout = computed(() => {
  const { sheets, isStacked } = scene;
  const em = room.fontSize;
  /** Along the line of sheets their sizes add up. Across it, the largest counts. */
  const total = (sizes: number[], isAlong: boolean): number =>
    isAlong ? sizes.reduce((a, b) => a + b) : Math.max(...sizes);
  const rows = total(
    sheets.map(({ shown }) => shown.rows),
    isStacked,
  );
  const cols = total(
    sheets.map(({ shown }) => shown.cols),
    !isStacked,
  );
  const across = (AROUND.left * (isStacked ? 1 : sheets.length) + AROUND.right) * em;
  const down = (AROUND.top * (isStacked ? sheets.length : 1) + AROUND.foot) * em;
  const [mostWidth, mostHeight] = [(room.width - across) / cols, (room.height - down) / rows];
  const height = Math.max(1, Math.min(CELL.most * em, mostHeight, mostWidth));
  const width = Math.max(1, Math.min(mostWidth, Math.max(height, leastWidth.value * 1.2 * em)));
  const fontSize = Math.min(1.3 * em, 0.62 * height, (width - 4) / (CHARACTER * characters.value));
  let x = (room.width - across - cols * width) / 2;
  let y = (room.height - down - rows * height) / 2;
  return sheets.map((sheet) => {
    const corner = { x: x + AROUND.left * em, y: y + AROUND.top * em };
    if (isStacked) y = corner.y + sheet.shown.rows * height;
    else x = corner.x + sheet.shown.cols * width;
    return { sheet, ...corner, width, height, fontSize };
  });
});

function captionOf({ name, cells, written, changedTogether }: Sheet): string {
  if (written && written.rows.length > 1)
    return t("table.shared", { rows: written.rows.join(", ") });
  if (changedTogether.length > 0) return t("table.together", { names: changedTogether.join(", ") });
  if (!written) return "";
  const [row, col] = written.at;
  const cell = cells.find((each) => each.row === row && each.col === col);
  const facts = {
    cell: `${name}[${row}][${col}]`,
    was: /\w/.test(written.was) ? written.was : `'${written.was}'`,
  };
  if (written.isUndone) return t("table.undone", facts);
  return ["?", "", cell?.text].includes(written.was) ? "" : t("table.was", facts);
}

const caption = computed(() => {
  const [first] = scene.sheets;
  if (first.cells.length === 0) return t("figures.absent", { name: first.name });
  if (first.isPast) return t("figures.past", { name: first.name });
  return scene.sheets.map(captionOf).find(Boolean) ?? "";
});
</script>

<template>
  <FigureCanvas kind="table" :label="`${t('table.title')} ${scene.sheets[0].name}`">
    <template v-for="(placed, index) in layout" :key="index">
      <TableSheet v-if="placed.sheet.cells.length > 0" v-bind="placed" :index="index" />
    </template>
    <FigureCaption :text="caption" />
  </FigureCanvas>
</template>
