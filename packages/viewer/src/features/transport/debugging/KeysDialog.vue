<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../../ui/translate";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import { MOTION_KEYS, MOTIONS } from "./shortcuts";

const rows = computed(() => [
  [t("debugging.oneStop"), "→, PageDown", "←, PageUp"],
  [t("transport.play"), t("transport.space"), `Shift+${t("transport.space")}`],
  [t("debugging.toEdge"), "End", "Home"],
  ...MOTIONS.map((motion) => [
    t(`debugging.${motion}Name`),
    MOTION_KEYS[motion],
    `Alt+${MOTION_KEYS[motion]}`,
  ]),
  [t("debugging.toggleBreakpoint"), "F9"],
  [t("debugging.editBreakpoint"), "Shift+F9"],
  [t("debugging.bookmarkHint"), "B"],
  [t("editing.undoAndRedo"), "Ctrl+Shift+Z", "Ctrl+Z"],
  [t("debugging.escape"), "Esc"],
]);
</script>

<template>
  <ModalDialog :title="t('debugging.keys')">
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{{ t("debugging.forwards") }}</th>
          <th scope="col">{{ t("debugging.backwards") }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[name, ...keys] in rows" :key="name">
          <th scope="row">{{ name }}</th>
          <td v-for="key in keys" :key="key" :colspan="3 - keys.length">
            <kbd>{{ key }}</kbd>
          </td>
        </tr>
      </tbody>
    </table>
  </ModalDialog>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

th,
td {
  padding: 0.3em 1.5em 0.3em 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
}

tbody th {
  font-weight: 400;
}

kbd {
  font-family: var(--mono);
}
</style>
