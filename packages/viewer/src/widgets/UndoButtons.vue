<script setup lang="ts">
import { computed } from "vue";
import { t } from "../ui/translate";
import { useUndo } from "../state/editing/undo";

/** As words, or as arrows where there is no room for words. */
defineProps<{ look: "words" | "arrows" }>();
const undo = useUndo();

const buttons = computed(() =>
  (["undo", "redo"] as const).map((action) => {
    const label = action === "undo" ? undo.toUndo : undo.toRedo;
    const what = label ? t(label.key, label.values ?? {}) : t("editing.nothing");
    return { action, isUsable: label !== null, hint: t(`editing.${action}Hint`, { what }) };
  }),
);
</script>

<template>
  <!-- It keeps its room while it is unseen, so the first change moves nothing under the pointer. -->
  <span data-undo :class="[look, { unseen: !undo.toUndo && !undo.toRedo }]">
    <!-- A disabled button would drop the focus, and with it the keys, after the last undo. -->
    <button
      v-for="{ action, isUsable, hint } in buttons"
      :key="action"
      type="button"
      :class="[action, look === 'words' ? 'button' : 'quiet']"
      :aria-disabled="!isUsable"
      :aria-label="look === 'arrows' ? hint : undefined"
      :title="hint"
      @click="undo[action]()"
    >
      <template v-if="look === 'words'">{{ t(`editing.${action}`) }}</template>
      <svg v-else viewBox="0 0 16 16" aria-hidden="true">
        <path d="M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H7" />
      </svg>
    </button>
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
  gap: var(--gap);
}

.arrows {
  gap: 0;
}

.unseen {
  visibility: hidden;
}

svg {
  display: block;
  box-sizing: content-box;
  width: 1.2em;
  height: 1.2em;
  padding: 5px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.redo svg {
  scale: -1 1;
}
</style>
