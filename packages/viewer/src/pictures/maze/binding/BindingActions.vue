<script setup lang="ts">
import { computed, ref } from "vue";
import { t } from "../../../ui/translate";
import { usePanes } from "../../../state/view/panes";
import { usePlayback } from "../../../state/playback/store";
import { ifMaze } from "../board/if-maze";
import { lateComponent } from "../../../ui/late-parts";

const BindingDialog = lateComponent(() => import("./BindingDialog.vue"));

const [playback, panes] = [usePlayback(), usePanes()];
const isOpen = ref(false);

/** The variables that the picture is read from. */
const names = computed(() => {
  const { grid, visited, frontier, search } = ifMaze(playback.run?.binding)?.data ?? {};
  return [grid, visited, frontier?.variable ?? search].filter(Boolean).join(", ");
});

function open(): void {
  // A choice in the dialog may lose the maze. A chosen tab stays open even then, with its dialog.
  panes.choose("picture", "maze");
  isOpen.value = true;
}
</script>

<template>
  <button
    class="quiet"
    :disabled="!playback.run || playback.isStale"
    :title="names ? t('binding.readFrom', { names }) : undefined"
    @click="open"
  >
    {{ t(names ? "binding.correct" : "binding.setUp") }}
  </button>
  <BindingDialog v-if="isOpen" @close="isOpen = false" />
</template>
