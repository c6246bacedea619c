<script setup lang="ts">
import { generateMaze, MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import { MAX_SEED } from "@mazestep/project";
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from "vue";
import { t } from "../../../ui/translate";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import NumberField from "../../../ui/controls/NumberField.vue";
import { boardOf } from "../board/board";
import MazeBoard from "../board/MazeBoard.vue";
import { useEngine } from "../../../state/playback/engine";
import { useMaterial } from "../../../state/project/material";
import { useLineup } from "../../../state/project/lineup";
import { findDifferingSeed, MAX_ATTEMPTS } from "./seeds";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";

const [editor, engine] = [useMazeEditor(), useEngine()];
const [material, lineup] = [useMaterial(), useLineup()];

const recipe = reactive({ rows: 9, cols: 9, seed: 1, loops: 0 });
const maze = computed(() => generateMaze(recipe));
/** It holds for the recipe as it stands. */
const status = shallowRef<{ kind: "trying" | "found" | "notFound"; seed?: number } | null>(null);
watch(recipe, () => (status.value = null), { flush: "sync" });
const isLooking = ref(false);
onScopeDispose(() => (isLooking.value = false));

/** The right variant, and a bug that shows in the saved route. */
const pair = computed(() => {
  const { variants, variant, binding, side } = material;
  const bug = variant?.isBug ? variant : variants.find(({ isBug }) => isBug);
  return side && bug && binding?.answer.kind === "list"
    ? [variants[0], bug].map(({ id }) => ({ ...side, variant: id }))
    : [];
});

async function look(): Promise<void> {
  isLooking.value = true;
  const from = { ...recipe, seed: recipe.seed + Number(status.value?.kind === "found") };
  const seed = await findDifferingSeed(
    engine,
    from,
    (each) => pair.value.map((side) => lineup.projectOf(side, each)),
    (trying) => {
      status.value = { kind: "trying", seed: trying };
      return isLooking.value;
    },
  );
  if (seed === null) {
    status.value = isLooking.value ? { kind: "notFound" } : null;
  } else {
    Object.assign(recipe, from, { seed });
    status.value = { kind: "found", seed };
  }
  isLooking.value = false;
}

function use(): void {
  useDrawnMazes().add(maze.value);
  editor.dialog = null;
}
</script>

<template>
  <ModalDialog :title="t('maze-editor.randomTitle')" @close="editor.dialog = null">
    <div class="fields">
      <NumberField
        v-model="recipe.rows"
        :label="t('maze-editor.rows')"
        :min="MIN_GENERATED_SIDE"
        :max="MAX_SIDE"
      />
      <NumberField
        v-model="recipe.cols"
        :label="t('maze-editor.cols')"
        :min="MIN_GENERATED_SIDE"
        :max="MAX_SIDE"
      />
      <NumberField v-model="recipe.seed" :label="t('maze-editor.seed')" :min="0" :max="MAX_SEED" />
      <NumberField
        v-model="recipe.loops"
        :label="t('maze-editor.loops')"
        :min="0"
        :max="MAX_SIDE ** 2"
      />
    </div>
    <div class="preview"><MazeBoard :board="boardOf(maze)" /></div>
    <div class="fields">
      <button class="button" @click="recipe.seed = (recipe.seed + 1) % MAX_SEED">
        {{ t("maze-editor.another") }}
      </button>
      <button v-if="isLooking" class="button" @click="isLooking = false">
        {{ t("maze-editor.stop") }}
      </button>
      <button v-else-if="pair.length > 0" class="button" @click="look">
        {{ t("maze-editor.findBug") }}
      </button>
    </div>
    <p class="status" role="status">
      {{ status && t(`maze-editor.${status.kind}`, { seed: status.seed, count: MAX_ATTEMPTS }) }}
    </p>
    <template #buttons>
      <button class="button primary" @click="use">{{ t("maze-editor.use") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: var(--inset);
}

.preview {
  display: flex;
  height: min(340px, 45dvh);
}

.status {
  width: 0;
  min-width: 100%;
  min-height: 1.4em;
}
</style>
